import { ORDERS, testSlips } from "../package/slips.js";

testSlips(ORDERS);
