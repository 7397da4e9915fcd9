// The list of the library's sets.
import "../copying.js";
import { localiseTimes } from "../times.js";

localiseTimes();
