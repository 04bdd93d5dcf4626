type StudRules = Schemas["CaribbeanStudLobbyRules"];
type StudTable = Schemas["CaribbeanStudTable"];
type StudResult = Schemas["CaribbeanStudResult"];
type StudHand = HouseHand<StudTable, StudResult>;
type StudHouse = House<StudRules, StudTable, StudResult>;
