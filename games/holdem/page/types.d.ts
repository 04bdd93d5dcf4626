type HoldemTable = Schemas["HoldemTable"];
type HoldemEvent = Schemas["HoldemEvent"];
type HoldemScene = Scene<HoldemTable, Schemas["HoldemResult"]>;
