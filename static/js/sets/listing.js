// The list of the library's sets.
import "../shared/copying.js";
import { localiseTimes } from "../shared/times.js";

localiseTimes();
