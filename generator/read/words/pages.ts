import { Words } from "./words.js";

/** The name of a file that stands for its folder. */
export const FRONT_PAGES: Words = new Words("index", "readme", "overview", "spec", "specification");

/** In the title or file name of a page that helps with a spec and is no part of it. */
export const GUIDES: Words = new Words("guide", "tutorial", "quickstart", "getting started", "examples", "template");

/** The title of a section with which a document opens that stands on its own. */
export const ABSTRACTS: Words = new Words("abstract", "introduction", "motivation");
