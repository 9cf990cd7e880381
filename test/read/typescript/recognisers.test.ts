import { TYPESCRIPT_RECOGNISERS } from "../../../generator/read/typescript/index.js";
import { testRecognisers } from "../../support/facts.js";

testRecognisers(TYPESCRIPT_RECOGNISERS);
