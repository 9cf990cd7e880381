export { generatedNames } from "../workspace/generated-names.js";
