export { createStore, delMany, get, keys, set } from "idb-keyval";
