import { profileCommand } from "./profile.js";

export default profileCommand(
  "discord",
  "seqsim discords nyc_taxi.csv --length 48 -k 10 --plot discords.svg",
);
