import { Words } from "./words.js";

// What tells a rewording from a change of meaning.

/** Words that a rewording puts in each other's place. Unlike synonyms they may differ in meaning, so a review follows. */
export const KIN: Words[] = [
  new Words("return*", "respond*", "response*", "answer*", "reply", "replies", "yield*", "produces"),
  new Words("send*", "sent", "emit*", "issue*", "issuing", "deliver*", "transmit*", "submit*", "pass", "passe*"),
  new Words(
    "contain*",
    "includ*",
    "carry*",
    "carrie*",
    "hold*",
    "has",
    "have",
    "having",
    "present",
    "set",
    "sets",
    "put",
    "puts",
  ),
  new Words("provid*", "suppl*", "give*", "giving", "offer*", "specif*", "state", "states", "stated"),
  new Words("treat*", "handl*", "consider*", "regard", "regarded", "interpret*", "act", "acts", "behave*", "counts"),
  new Words("use", "uses", "used", "using", "usable", "apply", "applies", "applied", "rely", "relies"),
  new Words("indicat*", "signal*", "mean", "means", "meaning*", "denot*", "show*", "tell*", "express*", "report*"),
  new Words(
    "keep*",
    "kept",
    "retain*",
    "preserv*",
    "maintain*",
    "stay*",
    "remain*",
    "continu*",
    "stor*",
    "persist*",
    "save*",
  ),
  new Words("choos*", "chose*", "choice*", "select*", "pick*", "assign*", "decid*", "determin*"),
  new Words("start*", "begin*", "initiat*"),
  new Words("end", "ends", "ended", "finish*", "complet*", "terminat*", "stop*"),
  new Words("allow*", "permit*", "accept*", "let", "lets"),
  new Words("discard*", "drop*", "ignor*", "disregard*", "skip*"),
  new Words("remov*", "strip*", "delet*"),
  new Words("absent", "absence", "missing", "omit*", "omission", "lack*"),
  new Words("need*", "requir*", "oblig*", "demand*"),
  new Words("understand*", "understood", "recogni*", "know*"),
  new Words("run", "runs", "running", "execut*", "perform*"),
  new Words("get", "gets", "receiv*", "obtain*", "retriev*", "fetch*", "arriv*", "encounter*"),
  new Words("same", "identical*", "equal*", "match*", "share*", "agree*", "correspond*"),
  new Words("differ*", "distinct", "separate*", "other", "others", "another"),
  new Words("multiple", "several", "many"),
  new Words("single", "one"),
  new Words("later", "subsequent*", "newer", "following", "after", "afterward*", "future"),
  new Words("earlier", "older", "previous*", "prior", "preceding", "before"),
  new Words("id", "ids", "identifier*"),
  new Words("item*", "element*", "entry", "entries"),
  new Words("call*", "invok*", "invocation*"),
  new Words("wait*", "await*", "pending"),
  new Words("forward*", "relay*", "copy", "copied", "copies", "propagat*"),
  new Words("able", "prepared", "ready", "capable"),
  new Words("constant", "stable", "fixed", "verbatim"),
  new Words("creat*", "generat*", "mint*", "build*", "built", "construct*", "make", "makes", "made"),
  new Words("comput*", "calculat*", "deriv*"),
  new Words("display*", "render*", "surfac*"),
  new Words("whole", "entire*", "full", "fully"),
  new Words("repeat*", "again", "duplicat*", "reus*"),
  new Words("lifetime", "duration", "lasts", "lifespan"),
  new Words("occur*", "happen*", "appear*"),
  new Words("describ*", "defin*", "document*"),
  new Words("follow", "follows", "honor*", "honour*", "respect*", "obey*", "observ*", "comply", "conform*"),
];

export const PARTIES: Words = new Words("client*", "server*", "host*");

/** Each of these turns what a sentence says round, as "not" does. Two of them cancel out. */
export const NEGATIVE: Words = new Words(
  ...["none", "nothing", "unless", "except", "until", "outside", "empty", "absent", "absence", "missing"],
  ...["omit*", "lack*", "differ*", "distinct", "separate", "exclud*", "avoid*", "prevent*", "refrain*"],
);

/** What follows one of these gives a reason or a consequence, and asks nothing. */
export const EXPLAINING: Words = new Words(
  ...["because", ", since", ", as", ", so", "so that", "so a", "so the"],
  ...["that way", "doing so", "without it", "without this", "in other words", "that is,", "i.e."],
  ...["to avoid", "to prevent", "to ensure", "to allow", "to keep", "to help", "to let", "to enable", "to distinguish"],
  ...[", ensuring", ", allowing", ", enabling", ", letting", ", preventing", ", making", ", keeping"],
);
/** After "this", "that" or "which", these do the same. */
export const SERVING: Words = new Words(
  ...["lets", "allows", "enables", "helps", "keeps", "prevents", "ensures", "avoids", "makes", "gives", "protects"],
  ...["mirrors", "matches", "follows", "is why", "is what", "is how"],
);
/** A clause with one of these tells what might have been. */
export const IMAGINING: Words = new Words("would", "could");
