// `argand-race`: defines <argand-race>. Its public types are in stage/element.ts.

import "./stage/stage.ts";
