import { init, kt128 } from "k12-wasm";

init().then(() => console.log(kt128("message")));
