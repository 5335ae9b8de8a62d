/** The kinds of weapon in the range table (I.1). Their labels come with each ruling's fields. */

export const GUNS = ["cannon", "recoilless"];
export const HEAVY_WEAPONS = [...GUNS, "bazooka", "panzerschreck", "piat", "panzerfaust"];
export const MACHINE_GUNS = ["heavy_mg", "mounted_mg", "bipod_mg"];
