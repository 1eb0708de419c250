export { bars } from "./bars.js";
export { dendrogram } from "./dendrogram.js";
export { confusion, heatMap } from "./grids.js";
export { panels } from "./lines.js";
export { matching, warping } from "./pair.js";
export { editPath } from "./path.js";
export { render } from "./render.js";
export { places, stretches } from "./stretches.js";
export { saxWords } from "./words.js";
