"""What is beyond dispute about the sample closets, for the blunder checker. Model-labelled."""

from blunders import Truth

_TABLE = """
White cotton shirt|top||casual work dinner
Ivory silk blouse|top||work dinner
Forest green wrap blouse|top||work dinner
Light blue striped shirt|top||work
Black merino roll neck|top|warm|casual work dinner
Oatmeal cashmere sweater|top|warm|casual work
Rust crew-neck jumper|top|warm|casual
Navy Breton top|top|casual|casual
White t-shirt|top|casual sporty airy|casual
Olive t-shirt|top|casual sporty airy|casual
Charcoal t-shirt|top|casual sporty airy|casual
Cream linen shirt|top|airy|casual
White linen shirt|top|airy|casual
Black satin camisole|top|sleeveless|dinner
Teal running top|top|active|gym
Cobalt running top|top|active|gym
Grey long-sleeve running top|top|active|gym
Black long-sleeve training top|top|active|gym
White dress shirt|top||work dinner formal
Light blue oxford shirt|top||work dinner
Blue striped shirt|top||work
Pale pink oxford shirt|top||work dinner
Green plaid flannel shirt|top|casual warm|casual
Navy merino roll neck|top|warm|casual work dinner
Grey merino crew-neck sweater|top|warm|casual work
Burgundy lambswool jumper|top|warm|casual
Navy polo shirt|top|airy|casual
Grey marl sweatshirt|top|casual sporty warm|casual
Mid-wash straight jeans|bottom|casual|casual
Black slim jeans|bottom|casual|casual
Dark indigo jeans|bottom|casual|casual
Light-wash jeans|bottom|casual|casual
Navy tailored trousers|bottom||work dinner
Charcoal wool wide-leg trousers|bottom|warm|work dinner
Charcoal wool trousers|bottom|warm|work dinner
Camel pleated midi skirt|bottom||work dinner
Black pencil skirt|bottom||work
Sand linen trousers|bottom|airy|casual
Stone chinos|bottom||casual work
Navy chinos|bottom||casual work dinner
Olive corduroy trousers|bottom|casual warm|casual
Light-wash denim shorts|bottom|casual shorts|casual
Navy chino shorts|bottom|casual shorts|casual
Black gym leggings|bottom|active|gym
Navy running shorts|bottom|active shorts|gym
Black running shorts|bottom|active shorts|gym
Grey joggers|bottom|active|gym
Burgundy wrap dress|one_piece||work dinner
Red silk midi dress|one_piece|airy|dinner
Charcoal knit dress|one_piece|warm|work dinner
Yellow floral sundress|one_piece|casual summer_dress|casual
Navy sheath dress|one_piece||work formal
Navy wool suit|suit|warm|work formal
Navy wool blazer|layer|warm|work dinner
Navy blazer|layer||work dinner
Grey tweed jacket|layer|warm|work
Cream cardigan|layer|warm|casual work
Grey merino cardigan|layer|warm|casual work
Charcoal merino cardigan|layer|warm|casual work
Olive cotton overshirt|layer|casual|casual
Camel wool coat|outerwear|winter_coat tailored|casual work dinner formal
Charcoal wool overcoat|outerwear|winter_coat tailored|casual work dinner formal
Stone trench coat|outerwear|light_jacket tailored rainproof|casual work dinner
Navy pea coat|outerwear|winter_coat tailored|casual work dinner
Olive parka|outerwear|winter_coat casual rainproof|casual gym
Navy Harrington jacket|outerwear|light_jacket casual|casual
Teal rain jacket|outerwear|light_jacket casual rainproof|casual gym
White leather sneakers|shoes|casual sporty|casual
Black leather ankle boots|shoes|warm|casual work dinner
Brown leather Chelsea boots|shoes|warm|casual work dinner
Cognac leather loafers|shoes|airy delicate|work dinner
Black block heels|shoes|airy delicate|work dinner formal
Black leather oxford shoes|shoes||work formal
Dark brown leather derbies|shoes||work dinner
Tan suede knee-high boots|shoes|suede warm|casual dinner
Tan suede loafers|shoes|suede|casual work dinner
Tan leather sandals|shoes|open casual|casual
Grey running shoes|shoes|active|gym
Navy canvas sneakers|shoes|casual sporty delicate|casual
Cognac leather tote|accessory bag||work
Black crossbody bag|accessory bag||casual
Gold clutch|accessory bag||formal
Black backpack|accessory bag|casual|casual
Gold hoop earrings|accessory earrings||dinner
Gold pendant necklace|accessory necklace||dinner
Oatmeal wool scarf|accessory scarf|winter_accessory cold_gear|casual work
Grey wool scarf|accessory scarf|winter_accessory cold_gear|casual work
Black leather gloves|accessory gloves|winter_accessory cold_gear|casual work
Navy beanie|accessory hat|winter_accessory cold_gear casual|casual
Tortoiseshell sunglasses|accessory eyewear||casual
Black sunglasses|accessory eyewear||casual
Brown leather belt|accessory belt||work
Black leather belt|accessory belt||work
Burgundy silk tie|accessory tie||formal
Navy knitted tie|accessory tie||work
White pocket square|accessory square||formal
Steel watch|accessory watch||work
"""


def _truth(line):
    name, place, facts, suits = line.split("|")
    slot, _, family = place.partition(" ")
    return Truth(name, slot, family, frozenset(facts.split()), frozenset(suits.split()))


SAMPLE_TRUTH = {truth.name: truth for truth in map(_truth, _TABLE.strip().splitlines())}
