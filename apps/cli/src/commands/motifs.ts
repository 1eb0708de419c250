import { profileCommand } from "./profile.js";

export default profileCommand(
  "motif",
  "seqsim motifs ecg0606_1.csv --length 120 -k 2 --plot motifs.svg",
);
