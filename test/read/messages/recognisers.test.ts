import { MESSAGE_RECOGNISERS } from "../../../generator/read/messages/index.js";
import { testRecognisers } from "../../support/facts.js";

testRecognisers(MESSAGE_RECOGNISERS);
