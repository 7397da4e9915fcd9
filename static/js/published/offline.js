// Shows the page of an offline set that the address names after its #.
import { byId } from "../shared/dom.js";

const show = (template) => document.body.append(document.importNode(template.content, true));

show(byId(`page-${location.hash.slice(1)}`) ?? byId("page-all"));
if (document.body.classList.toggle("playing", Boolean(byId("game")))) show(byId("game-scripts"));
addEventListener("hashchange", () => location.reload());
