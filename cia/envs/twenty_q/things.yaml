# The things of 20 Questions, one a line, as `name: tag tag tag? ...`, with the tags of facts.yaml.
# A listed tag means yes. A tag followed by `?` means that it depends, or that people would
# disagree. An unlisted tag means no. Any two things must differ in a firm yes against a firm no.
# The table is model-labelled: a language model wrote it from general knowledge,
# and people have not checked it. Correct it by editing this file.

# Mammals
dog: alive animal natural indoors outdoors? home living_room? garden? farm? over_bread heavy? soft brown? black? white? legs four_legs sound mammal pet carnivore fur tail spots? swim?
cat: alive animal natural indoors outdoors? home bedroom? living_room? farm? over_bread soft black? legs four_legs sound mammal feline pet carnivore fur tail stripes? jump? nocturnal
rabbit: alive animal natural outdoors home? garden farm? forest hand? over_bread? soft brown? white? gray? legs four_legs sound? mammal pet wild? fur tail jump edible? underground?
hamster: alive animal natural? indoors home bedroom? hand pocket? soft brown legs four_legs sound? mammal rodent pet fur tail? nocturnal
mouse: alive animal natural indoors? outdoors home? garden? farm? forest? hand pocket soft brown? white? gray legs four_legs sound mammal rodent pet? wild fur tail nocturnal
horse: alive animal natural outdoors farm over_bread over_person heavy brown black? white? legs four_legs transport sport ride sound expensive mammal pet? fur? tail hooves jump?
donkey: alive animal natural outdoors farm over_bread over_person heavy brown? gray legs four_legs transport ride sound mammal fur? tail hooves
cow: alive animal food? natural outdoors farm over_bread over_person heavy brown? black? white? legs four_legs sound smell? expensive? mammal fur? tail horns? hooves spots? edible meat?
pig: alive animal food? natural outdoors farm over_bread over_person? heavy pink legs four_legs sound smell? mammal tail hooves edible meat?
sheep: alive animal natural outdoors farm over_bread heavy? soft white legs four_legs sound mammal fur? tail horns? hooves edible
goat: alive animal natural outdoors farm over_bread heavy? brown? white? legs four_legs sound mammal fur? tail horns hooves jump? edible?
lion: alive animal natural outdoors africa over_bread over_person? heavy orange_color? yellow? brown? legs four_legs sound dangerous mammal feline wild carnivore fur tail nocturnal?
tiger: alive animal natural outdoors forest tropical? over_bread over_person heavy orange_color black? legs four_legs sound dangerous mammal feline wild carnivore fur tail stripes swim? nocturnal?
cheetah: alive animal natural outdoors africa over_bread heavy? yellow black? legs four_legs sound dangerous mammal feline wild carnivore fur tail spots
wolf: alive animal natural outdoors forest over_bread heavy? cold? gray legs four_legs sound dangerous mammal wild carnivore fur tail nocturnal
fox: alive animal natural outdoors forest over_bread soft? red? orange_color legs four_legs sound mammal wild carnivore fur tail nocturnal
bear: alive animal natural outdoors forest over_bread over_person heavy brown black? legs four_legs sound dangerous mammal wild carnivore fur tail?
polar bear: alive animal natural outdoors water? sea? over_bread over_person heavy cold white legs four_legs sound dangerous mammal wild carnivore fur tail? swim
panda: alive animal natural outdoors forest over_bread over_person? heavy soft black white legs four_legs sound mammal wild fur tail?
elephant: alive animal natural outdoors forest? africa tropical? over_bread over_person over_car heavy gray legs four_legs ride? sound dangerous? mammal wild tail
giraffe: alive animal natural outdoors africa over_bread over_person over_car heavy yellow brown? legs four_legs sound? mammal wild fur? tail horns? hooves spots
zebra: alive animal natural outdoors africa over_bread over_person heavy black white legs four_legs sound mammal wild fur? tail hooves stripes
rhinoceros: alive animal natural outdoors africa over_bread over_person over_car? heavy gray legs four_legs sound dangerous mammal wild tail horns hooves?
hippopotamus: alive animal natural outdoors water africa tropical? over_bread over_person over_car? heavy gray legs four_legs sound dangerous mammal wild tail hooves? swim?
camel: alive animal natural outdoors africa over_bread over_person heavy brown legs four_legs transport ride sound mammal wild? fur? tail hooves?
deer: alive animal natural outdoors forest over_bread over_person? heavy brown legs four_legs sound mammal wild fur? tail horns hooves spots? jump nocturnal? edible?
moose: alive animal natural outdoors forest over_bread over_person heavy cold brown legs four_legs sound dangerous? mammal wild fur? tail? horns hooves
monkey: alive animal natural outdoors forest africa? tropical over_bread brown legs four_legs? sound mammal wild carnivore? fur tail jump?
gorilla: alive animal natural outdoors forest africa tropical over_bread over_person? heavy black legs four_legs? sound dangerous mammal wild fur
kangaroo: alive animal natural outdoors over_bread over_person? heavy brown legs sound? dangerous? mammal wild fur tail jump
koala: alive animal natural outdoors forest over_bread soft gray legs four_legs? sound mammal wild fur nocturnal?
squirrel: alive animal natural outdoors garden forest hand? soft? red? brown gray legs four_legs sound mammal rodent wild fur tail jump?
rat: alive animal natural indoors? outdoors home? farm? forest? hand? brown gray legs four_legs sound dangerous? mammal rodent pet? wild carnivore? fur tail nocturnal underground?
skunk: alive animal natural outdoors forest over_bread? black white legs four_legs sound smell mammal wild carnivore? fur tail stripes nocturnal
raccoon: alive animal natural outdoors garden? forest over_bread black? gray legs four_legs sound mammal wild carnivore? fur tail stripes nocturnal
beaver: alive animal natural outdoors forest water over_bread brown legs four_legs sound mammal rodent wild fur tail swim nocturnal?
hedgehog: alive animal natural outdoors garden forest hand round? sharp brown legs four_legs sound? mammal pet? wild carnivore? fur? tail? nocturnal
bat: alive animal natural outdoors forest sky hand brown? black legs wings sound dangerous? mammal wild carnivore? fur tail? fly nocturnal

# Birds
chicken: alive animal food natural outdoors farm hand? over_bread? soft? brown? white? legs wings sound bird eggs tail fly? edible meat? cooked?
duck: alive animal food? natural outdoors farm water sky over_bread? soft? yellow? brown? white? legs wings sound bird wild? eggs tail fly swim edible meat?
swan: alive animal natural outdoors water sky over_bread soft? white legs wings sound bird wild eggs tail fly swim
eagle: alive animal natural outdoors forest sky over_bread soft? brown white? legs wings sound dangerous? bird wild carnivore eggs tail fly
owl: alive animal natural outdoors forest sky over_bread? soft? brown legs wings sound bird wild carnivore eggs tail fly nocturnal
parrot: alive animal natural indoors? outdoors home? forest sky tropical hand? over_bread? soft? red? yellow? green blue? legs wings sound bird pet wild eggs tail fly
pigeon: alive animal natural outdoors garden? sky hand? soft? gray legs wings sound bird wild eggs tail fly
crow: alive animal natural outdoors garden? farm? forest? sky hand? over_bread? soft? black legs wings sound bird wild carnivore? eggs tail fly
sparrow: alive animal natural outdoors garden forest? sky hand pocket? soft? brown legs wings sound bird wild carnivore? eggs tail fly
penguin: alive animal natural outdoors water sea over_bread soft? cold black white legs wings sound bird wild carnivore eggs tail swim
ostrich: alive animal natural outdoors farm? africa over_bread over_person heavy soft? black white? legs wings sound dangerous? bird wild eggs tail
flamingo: alive animal natural outdoors water sky? africa? tropical over_bread soft? red? pink legs wings sound bird wild carnivore? eggs tail fly
peacock: alive animal natural outdoors garden? forest? tropical? over_bread soft? green blue legs wings sound bird wild eggs tail spots? fly?
seagull: alive animal natural outdoors water? sea? sky over_bread? soft? white? gray? legs wings sound bird wild carnivore eggs tail fly swim?

# Sea life
whale: alive animal natural outdoors water sea over_bread over_person over_car heavy blue? black? gray sound mammal wild carnivore? tail swim
dolphin: alive animal natural outdoors water sea over_bread over_person? heavy blue? gray sound mammal wild carnivore tail swim jump
seal: alive animal natural outdoors water sea over_bread over_person? heavy cold black? gray sound mammal wild carnivore fur? tail spots? swim
walrus: alive animal natural outdoors water sea over_bread over_person heavy cold brown sound dangerous? mammal wild carnivore tail? horns? swim
shark: alive animal natural outdoors water sea over_bread over_person over_car? heavy gray dangerous fish wild carnivore eggs? tail swim
salmon: alive animal food natural outdoors water sea over_bread red? orange_color? gray? pink? fish wild carnivore? eggs tail spots? swim jump? edible meat? cooked?
goldfish: alive animal natural? indoors outdoors? home living_room? water hand orange_color yellow? fish pet carnivore? eggs tail swim
octopus: alive animal natural outdoors water sea over_bread soft red? pink? legs? wild carnivore eggs swim edible
jellyfish: alive animal natural outdoors water sea hand? over_bread? soft round? pink? transparent dangerous wild carnivore eggs swim?
crab: alive animal food? natural outdoors water sea hand hard sharp? red? orange_color? legs wild carnivore? eggs shell swim? edible meat?
shrimp: alive animal food natural outdoors water sea hand pocket orange_color? pink legs wild? carnivore? eggs tail shell swim edible meat? cooked peel
oyster: alive animal food natural outdoors water sea hand pocket hard gray expensive? wild? eggs? shell edible salty
lobster: alive animal food natural outdoors water sea hand over_bread? hard red orange_color? legs expensive wild carnivore? eggs tail shell swim? edible meat? cooked?
starfish: alive animal natural outdoors water sea hand hard? flat red? orange_color pink? legs? wild carnivore? eggs

# Reptiles and amphibians
snake: alive animal natural outdoors garden? forest water? tropical? hand? over_bread? long green? brown? sound dangerous reptile pet? wild carnivore eggs tail stripes? swim?
crocodile: alive animal natural outdoors water africa tropical? over_bread over_person heavy hard? green legs four_legs sound? dangerous reptile wild carnivore eggs tail swim nocturnal?
turtle: alive animal natural outdoors home? water sea hand? over_bread? hard round? green brown? legs four_legs reptile pet? wild carnivore? eggs tail shell swim
lizard: alive animal natural outdoors home? garden? forest? tropical? hand long? green brown? legs four_legs reptile pet? wild carnivore eggs tail
frog: alive animal natural outdoors garden? forest water tropical? hand pocket? soft? green legs four_legs sound wild carnivore eggs spots? swim jump nocturnal? edible?

# Insects and other small animals
ant: alive animal natural indoors? outdoors home? garden forest hand pocket red? black? legs insect wild? carnivore? eggs underground
bee: alive animal natural outdoors garden farm? forest sky? hand pocket yellow black? legs wings sound dangerous? insect wild? eggs stripes fly
butterfly: alive animal natural outdoors garden forest sky? hand pocket fragile orange_color? yellow? blue? legs wings insect wild? eggs spots? fly
mosquito: alive animal natural indoors? outdoors home? garden forest sky? tropical? hand pocket black? gray? legs wings sound dangerous? insect wild? carnivore? eggs fly nocturnal
ladybug: alive animal natural outdoors garden forest hand pocket round red black? legs wings insect wild? carnivore? eggs shell? spots fly
grasshopper: alive animal natural outdoors garden farm? forest hand pocket green legs wings sound insect wild? eggs fly? jump
cockroach: alive animal natural indoors outdoors? home kitchen? bathroom? forest? hand pocket hard? brown black? legs wings insect wild? eggs fly? nocturnal
spider: alive animal natural indoors outdoors? home garden forest hand pocket brown? black legs dangerous? insect? wild? carnivore eggs nocturnal?
scorpion: alive animal natural outdoors africa? hand pocket hard? sharp? brown? black? legs dangerous insect? wild carnivore tail shell? nocturnal
snail: alive animal natural outdoors garden forest water? hand pocket soft? hard? round? brown wild? eggs shell nocturnal? edible?
worm: alive animal natural outdoors garden farm? forest hand pocket soft long red? brown? pink? wild? eggs underground

# Plants
oak: alive plant natural outdoors garden forest over_bread over_person over_car heavy hard green brown wood construction? tree leaves seeds?
pine: alive plant natural outdoors garden? forest over_bread over_person over_car heavy hard sharp? cold? green brown? wood construction? decoration? smell tree leaves? seeds?
palm tree: alive plant natural outdoors africa? tropical over_bread over_person over_car heavy hard long? green brown? wood decoration? tree leaves seeds?
rose: alive plant natural indoors? outdoors home? garden hand soft? long? sharp? fragile? red green? pink? decoration smell flower leaves seeds?
tulip: alive plant natural indoors? outdoors home? garden hand soft? long? fragile? red? yellow? green? pink? decoration flower leaves seeds?
sunflower: alive plant natural outdoors garden farm hand? over_bread round? long? yellow green? decoration flower leaves edible? seeds
daisy: alive plant natural indoors? outdoors garden hand pocket? soft? round? fragile? yellow? green? white decoration flower leaves seeds?
cactus: alive plant natural indoors? outdoors home? garden? hand? over_bread? sharp green decoration? seeds?
grass: alive plant natural outdoors garden farm forest? hand pocket? soft long green leaves? seeds?
bamboo: alive plant natural outdoors garden? forest tropical? over_bread over_person heavy? hard long green wood? construction? tree? leaves seeds?
seaweed: alive plant food? natural outdoors water sea hand over_bread? soft long? green? brown? leaves? edible salty

# Fruit
apple: alive? plant? food natural object? indoors? outdoors? home kitchen garden? farm? hand pocket? hard round red green? edible fruit breakfast? sweet seeds on_trees
banana: alive? plant? food natural object? indoors? outdoors? home kitchen farm? tropical hand soft long yellow edible fruit breakfast? sweet seeds? peel on_trees
orange: alive? plant? food natural object? indoors? outdoors? home kitchen farm? tropical? hand soft? round orange_color smell? edible fruit breakfast? sweet sour? seeds peel on_trees
lemon: alive? plant? food natural object? indoors? outdoors? home kitchen farm? hand pocket? round? yellow cooking? smell edible fruit sour seeds peel? on_trees
lime: alive? plant? food natural object? indoors? outdoors? home kitchen farm? tropical? hand pocket? round green cooking? smell edible fruit sour seeds? peel? on_trees
pear: alive? plant? food natural object? indoors? outdoors? home kitchen farm? hand soft? hard? yellow? green edible fruit sweet seeds on_trees
peach: alive? plant? food natural object? indoors? outdoors? home kitchen farm? hand soft round red? orange_color yellow? pink? edible fruit sweet seeds on_trees
cherry: alive? plant? food natural object? indoors? outdoors? home kitchen farm? hand pocket soft round red edible fruit sweet sour? seeds on_trees
grape: alive? plant? food natural object? indoors? outdoors? home kitchen farm? hand pocket soft round red? green? edible fruit sweet seeds?
strawberry: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand pocket soft red edible fruit dessert? breakfast? sweet seeds
blueberry: alive? plant? food natural object? indoors? outdoors? home kitchen garden? farm? forest? hand pocket soft round blue edible fruit breakfast? sweet seeds?
kiwi: alive? plant? food natural object? indoors? outdoors? home kitchen farm? tropical? hand pocket? soft round? green brown edible fruit sweet sour? seeds peel on_trees?
watermelon: alive? plant? food natural object? indoors? outdoors? home kitchen garden? farm? tropical? over_bread heavy? hard round red green pink? edible fruit sweet seeds peel?
pineapple: alive? plant? food natural object? indoors? outdoors? home kitchen farm? tropical hand over_bread? hard sharp? yellow brown? leaves? edible fruit sweet sour? peel
mango: alive? plant? food natural object? indoors? outdoors? home kitchen farm? tropical hand soft red? orange_color yellow? green? edible fruit sweet seeds peel on_trees
coconut: alive? plant? food natural object? indoors? outdoors? home kitchen farm? tropical hand over_bread? hard round brown white? shell edible fruit sweet? seeds? peel? on_trees
avocado: alive? plant? food natural object? indoors? outdoors? home kitchen farm? tropical? hand soft round? green edible fruit vegetable? breakfast? seeds peel on_trees

# Vegetables
carrot: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand hard long orange_color cooking? leaves? edible vegetable sweet? cooked? peel underground
potato: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand hard round? brown cooking? edible vegetable cooked peel? underground
onion: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand hard? round yellow? brown? white? cooking smell edible vegetable cooked peel underground
garlic: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand pocket hard? round? white cooking smell edible vegetable cooked peel underground
tomato: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand soft round red cooking? edible fruit vegetable? sweet? cooked? seeds
cucumber: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand hard? long green cooking? edible fruit? vegetable seeds peel?
lettuce: alive? plant food natural object? indoors? outdoors? home kitchen garden farm hand over_bread? soft? round? green cooking? leaves edible vegetable
broccoli: alive? plant food natural object? indoors? outdoors? home kitchen garden farm hand hard? green cooking? leaves? edible vegetable cooked
spinach: alive? plant food natural object? indoors? outdoors? home kitchen garden farm hand soft flat green cooking? leaves edible vegetable cooked?
celery: alive? plant food natural object? indoors? outdoors? home kitchen garden farm hand hard long green cooking? leaves edible vegetable
corn: alive? plant food natural object? indoors? outdoors? home kitchen garden farm hand hard? long yellow cooking? leaves? edible vegetable grain? sweet cooked seeds? peel
pea: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand pocket soft? round green cooking? edible vegetable sweet? cooked seeds? peel?
pumpkin: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand? over_bread heavy? hard round orange_color cooking? decoration edible fruit? vegetable sweet? cooked seeds peel?
mushroom: alive? plant? food natural object? indoors? outdoors? home kitchen garden? farm? forest hand pocket soft round? brown white cooking? dangerous? spots? edible vegetable? cooked
chili pepper: alive? plant? food natural object? indoors? outdoors? home kitchen garden farm hand pocket long hot? red green? cooking edible fruit? vegetable cooked? seeds

# Dishes and other foods
bread: food man_made object? indoors home kitchen hand soft rectangular? brown? white? daily edible grain breakfast cooked
rice: plant? food man_made? natural object? indoors home kitchen farm? hand? soft? hot? white cooking? daily? edible grain cooked
pasta: food man_made object? indoors home kitchen hand? soft? long? hot yellow cooking? edible grain cooked
pizza: food man_made object? indoors home kitchen hand? over_bread? soft? round flat hot red? yellow? edible meat? dairy? grain salty cooked
hamburger: food man_made object? indoors home kitchen hand soft round hot brown edible meat grain salty cooked
sandwich: food man_made object? indoors home kitchen hand soft flat? rectangular? hot? edible meat? grain salty?
soup: food man_made object? indoors home kitchen hand? liquid hot edible meat? salty cooked
salad: food man_made natural? object? indoors home kitchen hand? cold? green leaves edible vegetable?
steak: food man_made? object? indoors home kitchen hand soft? flat? hot red? brown expensive? edible meat salty? cooked
bacon: food man_made? object? indoors home kitchen hand long flat hot red? brown? pink? smell edible meat breakfast salty cooked
sausage: food man_made object? indoors home kitchen hand soft? long hot brown edible meat breakfast salty cooked
french fries: food man_made object? indoors home kitchen hand soft? long hot yellow edible vegetable? salty cooked
sushi: food man_made object? indoors home kitchen hand soft round cold? white? expensive? edible meat? grain? salty?
taco: food man_made object? indoors home kitchen hand hard? hot yellow? edible meat grain? salty cooked
egg: food natural object? indoors home kitchen farm hand pocket? soft? hard? round? fragile hot? brown? white cooking shell edible breakfast cooked peel?
cheese: food man_made object? indoors home kitchen hand soft? cold? orange_color? yellow white? cooking? smell? edible dairy breakfast? salty
butter: food man_made object? indoors home kitchen hand soft rectangular cold? yellow cooking edible dairy breakfast? salty?
yogurt: food man_made object? indoors home kitchen hand soft liquid? cold white edible dairy dessert? breakfast sweet? sour?
cereal: food man_made object? indoors home kitchen hand? hard? brown? edible grain breakfast sweet
pancake: food man_made object? indoors home kitchen hand soft round flat hot brown edible grain dessert? breakfast sweet cooked
cake: food man_made object? indoors home kitchen hand? over_bread? soft round white? edible grain dessert sweet cooked
cookie: food man_made object? indoors home kitchen hand pocket soft? hard? round flat brown edible grain dessert sweet cooked
donut: food man_made object? indoors home kitchen hand soft round brown? edible grain dessert breakfast sweet cooked
lollipop: food man_made object? indoors home kitchen hand pocket hard round red? handle? children edible dessert? sweet
ice cream: food man_made object? indoors home kitchen hand soft round? cold white? edible dairy dessert sweet
chocolate: food man_made object? indoors home kitchen hand pocket hard? flat? rectangular brown edible dairy? dessert sweet
honey: food natural object? indoors home kitchen hand? liquid yellow brown? cooking? edible breakfast? sweet
ketchup: food man_made object? indoors home kitchen hand liquid red cooking? edible sweet? sour? salty?
sugar: food man_made? natural? object? indoors home kitchen hand? pocket? white cooking daily? edible sweet
popcorn: food man_made object? indoors home kitchen hand soft? hot? yellow? white edible grain? sweet? salty cooked
peanut: plant? food natural object? indoors home kitchen farm hand pocket hard brown shell edible salty cooked? seeds? peel underground
salt: food man_made? natural object? indoors home kitchen water? sea hand pocket? hard? white cooking daily edible salty

# Drinks
water: drink natural indoors outdoors home kitchen bathroom office school? garden? farm? forest? water? sea hand? liquid cold? blue? transparent cooking cleaning hygiene? daily edible?
milk: food? drink man_made? natural indoors home kitchen school? farm hand? liquid cold white cooking? daily edible? dairy breakfast sweet?
coffee: food? drink man_made? indoors home kitchen office hand? liquid hot brown black daily smell edible? breakfast
tea: plant? food? drink man_made? indoors home kitchen office? hand? liquid hot green? brown? black? daily leaves? edible? breakfast?
orange juice: food? drink man_made? indoors home kitchen hand? liquid cold orange_color edible? fruit? breakfast sweet sour?
lemonade: food? drink man_made indoors home kitchen hand? liquid cold yellow edible? sweet sour
soda: food? drink man_made indoors home kitchen hand? liquid cold brown? edible? sweet
beer: food? drink man_made indoors home kitchen hand? liquid cold yellow brown? smell? dangerous? edible? grain
hot chocolate: food? drink man_made indoors home kitchen hand? liquid hot cold? brown children? edible? dairy? dessert? sweet
wine: food? drink man_made indoors home kitchen hand? liquid red white? cooking? smell? dangerous? expensive? edible? sweet?

# Kitchen
spoon: man_made object tool indoors home kitchen hand pocket? hard round? long gray? metal handle cooking eating holds_liquid? daily
fork: man_made object tool indoors home kitchen hand pocket? hard long sharp gray? metal handle cooking? eating daily
knife: man_made object tool indoors home kitchen hand pocket? hard long sharp gray? metal handle cooking eating cutting daily dangerous
chopsticks: man_made object tool indoors home kitchen hand hard long brown? wood plastic? eating daily? pair
plate: man_made object container? indoors home kitchen hand hard round flat fragile white? ceramic eating daily
bowl: man_made object container indoors home kitchen hand hard round fragile? white? plastic? glass? ceramic cooking? eating holds_liquid daily
mug: man_made object container indoors home kitchen office hand hard round fragile? hot? white? ceramic handle eating? holds_liquid daily
bottle: man_made object container indoors outdoors? home kitchen office? school? hand hard round? long? fragile? transparent? plastic glass storage holds_liquid daily?
jar: man_made object container indoors home kitchen hand hard round fragile transparent glass storage holds_liquid
frying pan: man_made object tool container? indoors home kitchen hand over_bread? heavy? hard round flat? hot black metal handle cooking holds_liquid? daily?
pot: man_made object tool? container indoors home kitchen hand? over_bread hard round hot gray? metal handle cooking holds_liquid daily?
kettle: man_made object container machine? appliance electronic? indoors home kitchen hand over_bread? hard round? hot metal plastic? electric buttons? handle cooking? holds_liquid daily sound
spatula: man_made object tool indoors home kitchen hand hard long flat metal? wood? plastic handle cooking
can opener: man_made object tool indoors home kitchen hand hard sharp metal plastic? moving_parts handle cooking? cutting
straw: man_made object tool? indoors home kitchen hand pocket hard? round? long plastic paper? eating?
rolling pin: man_made object tool indoors home kitchen hand over_bread? hard round long brown wood moving_parts? handle cooking
cutting board: man_made object tool? indoors home kitchen hand over_bread? hard flat rectangular brown? wood plastic? cooking cutting daily?
napkin: man_made object indoors home kitchen hand pocket soft flat rectangular white fabric? paper eating? cleaning? hygiene? daily?
refrigerator: man_made object container? machine? appliance electronic? indoors home kitchen office? over_bread over_person? heavy hard rectangular cold white? gray? metal plastic? electric buttons? moving_parts? handle doors storage daily sound? light? expensive
oven: man_made object machine? appliance electronic? indoors home kitchen over_bread heavy hard rectangular hot black? metal plastic? electric buttons? moving_parts? handle doors cooking daily? light? dangerous? expensive
microwave: man_made object machine appliance electronic indoors home kitchen office? over_bread heavy? hard rectangular hot? metal plastic? electric screen? buttons moving_parts handle? doors cooking daily sound light?
toaster: man_made object machine? appliance electronic? indoors home kitchen hand? over_bread? hard rectangular hot gray? metal plastic? electric buttons? moving_parts cooking daily? sound? breakfast?
blender: man_made object container? machine appliance electronic? indoors home kitchen hand? over_bread? hard sharp transparent? metal? plastic glass? electric buttons moving_parts engine? handle? cooking cutting? holds_liquid sound
dishwasher: man_made object machine appliance electronic? indoors home kitchen over_bread heavy hard rectangular hot? white? metal plastic? electric buttons moving_parts handle? doors cleaning holds_liquid? daily? sound expensive

# Furniture
chair: man_made object furniture indoors home kitchen bedroom? living_room office school over_bread heavy? hard brown? metal? wood plastic? legs four_legs sit daily
table: man_made object furniture indoors home kitchen living_room office school over_bread over_person? heavy hard round? flat rectangular brown? wood legs four_legs eating daily
desk: man_made object furniture indoors home bedroom office school over_bread over_person? heavy hard flat rectangular brown? wood legs four_legs writing storage? daily
sofa: man_made object furniture indoors home living_room over_bread over_person heavy soft rectangular? brown? wood? fabric leather? legs? four_legs? sit sleep? daily expensive
bed: man_made object furniture indoors home bedroom over_bread over_person heavy soft flat rectangular metal? wood fabric legs four_legs? sit? sleep daily expensive?
stool: man_made object furniture indoors home kitchen school? over_bread hard round brown? metal? wood legs four_legs? sit daily?
bench: man_made object furniture indoors? outdoors home? garden over_bread over_person? heavy hard long? flat? rectangular brown? metal? wood legs four_legs? sit daily?
bookshelf: man_made object furniture indoors home bedroom? living_room office school over_bread over_person? heavy hard rectangular brown? wood reading? storage daily? wall?
wardrobe: man_made object furniture container? indoors home bedroom over_bread over_person heavy hard rectangular brown? wood moving_parts? handle doors storage daily expensive?
dresser: man_made object furniture container? indoors home bedroom over_bread heavy hard rectangular brown? wood moving_parts? handle legs? four_legs? storage daily
crib: man_made object furniture indoors home bedroom over_bread heavy hard rectangular brown? white? wood legs four_legs sleep daily? children

# Household
lamp: man_made object furniture? appliance? electronic? indoors home bedroom living_room office school? hand? over_bread hard fragile? metal? plastic? glass? electric buttons? reading? decoration daily light
light bulb: man_made object electronic? indoors home kitchen bathroom bedroom living_room office school hand hard round fragile hot? yellow? white? transparent metal? glass electric daily light
candle: man_made object indoors home bathroom? bedroom? living_room hand hard? round? long? hot white? decoration light smell? dangerous?
mirror: man_made object furniture? indoors home bathroom bedroom living_room? hand? over_bread hard round? flat rectangular fragile glass hygiene decoration daily wall
clock: man_made object tool? machine? electronic? indoors home kitchen bedroom living_room office school hand over_bread? hard round flat? fragile? metal? plastic? glass? electric battery moving_parts decoration? daily sound wall
painting: man_made object indoors home bathroom? bedroom? living_room office? hand? over_bread hard? flat rectangular fragile? fabric? paper? decoration expensive? wall
vase: man_made object container indoors home living_room hand over_bread? hard round? fragile transparent? glass ceramic decoration holds_liquid
door: man_made object indoors outdoors? home kitchen bathroom bedroom living_room office school over_bread over_person? heavy hard flat rectangular brown? white? metal? wood moving_parts handle protection? daily wall
window: man_made object indoors outdoors? home kitchen bathroom bedroom living_room office school over_bread over_person? heavy? hard flat rectangular fragile transparent glass moving_parts? handle? daily? wall
pillow: man_made object indoors home bedroom living_room? hand? over_bread soft rectangular white? fabric decoration? sleep daily
blanket: man_made object indoors home bedroom living_room? hand? over_bread soft flat rectangular cold? fabric sleep daily
carpet: man_made object furniture? indoors home bedroom living_room office? over_bread over_person? heavy? soft flat rectangular fabric decoration daily?
curtain: man_made object indoors home kitchen? bathroom? bedroom living_room over_bread over_person? soft flat? rectangular fabric decoration daily? wall
towel: man_made object indoors home kitchen bathroom hand over_bread soft flat rectangular blue? white? fabric cleaning hygiene daily
soap: man_made object indoors home kitchen? bathroom hand pocket hard? rectangular? liquid? white? cleaning hygiene daily smell
shampoo: man_made object indoors home bathroom hand liquid cleaning hygiene daily smell head?
toothbrush: man_made object tool indoors home bathroom hand pocket? hard long plastic electric? battery? handle cleaning hygiene daily
toothpaste: man_made object indoors home bathroom hand pocket? soft liquid? white cleaning hygiene daily smell?
comb: man_made object tool indoors home bathroom bedroom hand pocket hard long? flat black? plastic handle? hygiene daily head?
razor: man_made object tool indoors home bathroom hand pocket hard sharp metal plastic electric? handle hygiene cutting daily? dangerous?
toilet paper: man_made object indoors home bathroom hand soft round white paper cleaning? hygiene daily wall?
toilet: man_made object furniture? appliance? indoors home bathroom office? school? over_bread heavy hard white ceramic moving_parts? handle? hygiene? sit holds_liquid daily sound smell?
bathtub: man_made object container? indoors home bathroom over_bread over_person? heavy hard rectangular? white plastic? ceramic? cleaning? hygiene sit? holds_liquid daily? expensive? wall?
sink: man_made object container? appliance? indoors home kitchen bathroom over_bread heavy? hard white? metal ceramic handle? cleaning hygiene holds_liquid daily wall?
hair dryer: man_made object tool? machine? appliance electronic? indoors home bathroom bedroom? hand hard hot plastic electric buttons moving_parts handle hygiene daily? sound
washing machine: man_made object machine appliance electronic? indoors home bathroom? over_bread heavy hard rectangular white metal plastic? electric buttons moving_parts engine? doors cleaning holds_liquid daily? sound expensive
vacuum cleaner: man_made object tool? machine appliance electronic? indoors home living_room? over_bread heavy? hard plastic electric buttons moving_parts engine? wheels handle cleaning sound expensive?
fan: man_made object machine appliance electronic? indoors home bathroom? bedroom living_room office? school? hand? over_bread hard round cold? metal plastic electric buttons moving_parts sound
broom: man_made object tool indoors outdoors? home kitchen hand over_bread hard long wood plastic? handle cleaning daily?
iron: man_made object tool? machine? appliance electronic? indoors home hand over_bread? heavy? hard flat hot metal plastic? electric handle cleaning? holds_liquid? dangerous?
basket: man_made object container indoors outdoors? home kitchen? hand over_bread hard round? brown wood handle storage decoration?
sponge: man_made object tool? indoors home kitchen bathroom hand pocket? soft rectangular yellow plastic? cleaning hygiene? holds_liquid? daily
bucket: man_made object tool? container indoors outdoors home bathroom? garden farm? hand over_bread hard round metal? plastic handle cleaning storage? construction? holds_liquid
trash can: man_made object container indoors outdoors? home kitchen bathroom office school over_bread hard round? metal? plastic cleaning? storage? daily smell
box: man_made object container indoors home office school? hand? over_bread? hard? rectangular brown paper storage
key: man_made object tool? indoors outdoors? home office? hand pocket hard flat? gray? metal protection? daily
battery: man_made object electronic? indoors home office? hand pocket hard round? metal electric? storage?
bandage: man_made object indoors home bathroom hand pocket soft long? flat white fabric protection? medical worn?
pill: man_made object indoors home bathroom hand pocket hard round? white medical daily? dangerous? edible?
perfume: man_made object indoors home bathroom bedroom hand pocket? fragile? liquid transparent? glass? hygiene daily? smell expensive? worn?
lipstick: man_made object indoors home bathroom bedroom hand pocket hard? long? red pink? plastic? hygiene decoration? daily? worn head?
thermometer: man_made object tool electronic? indoors home bathroom hand pocket hard long fragile? plastic? glass? electric? battery? screen? medical

# Tools
hammer: man_made object tool indoors? outdoors? home hand over_bread? heavy? hard long? gray? metal wood handle repair construction sound? dangerous?
screwdriver: man_made object tool indoors? outdoors? home hand pocket? hard long sharp? gray? metal plastic handle repair construction
wrench: man_made object tool indoors? outdoors? home hand hard long gray metal moving_parts? handle repair construction
pliers: man_made object tool indoors? outdoors? home hand pocket? hard gray? metal rubber? moving_parts handle cutting? repair construction
saw: man_made object tool indoors? outdoors? home hand over_bread hard long? flat? sharp gray? metal wood? handle cutting repair construction sound dangerous
drill: man_made object tool machine electronic? indoors? outdoors? home hand over_bread? hard sharp? metal plastic electric battery buttons moving_parts engine? handle repair construction sound dangerous?
axe: man_made object tool outdoors home? garden? farm forest? hand over_bread heavy? hard long sharp gray? metal wood handle cutting construction? dangerous
shovel: man_made object tool outdoors home? garden farm hand? over_bread hard long sharp? gray? metal wood handle construction
hose: man_made object tool outdoors home garden farm? hand? over_bread soft? round? long green plastic? rubber cleaning? holds_liquid
wheelbarrow: man_made object vehicle? tool container? outdoors home? garden farm over_bread heavy hard gray? metal moving_parts wheels handle legs? transport construction
ladder: man_made object tool indoors? outdoors? home garden? over_bread over_person heavy? hard long gray? metal wood? legs? repair? construction
nail: man_made object tool indoors? outdoors? home hand pocket hard long sharp gray metal repair construction dangerous? wall?
rope: man_made object tool? indoors? outdoors home? farm? hand over_bread? soft? long brown? fabric? sport? construction?
flashlight: man_made object tool electronic? indoors? outdoors? home hand pocket? hard round? long? black? metal plastic electric battery buttons? handle? light
paintbrush: man_made object tool indoors outdoors? home school hand soft? hard? long wood handle repair? construction? decoration?
needle: man_made object tool indoors home hand pocket hard long sharp gray metal repair medical? dangerous?
lawn mower: man_made object tool machine outdoors home? garden over_bread heavy hard sharp metal plastic? electric? moving_parts engine wheels handle cutting ride? sound dangerous expensive?
sword: man_made object tool? indoors? outdoors? hand over_bread heavy? hard long sharp gray metal handle sport? cutting protection? dangerous expensive?

# Electronics
phone: man_made object tool? machine? electronic indoors outdoors? home kitchen? bedroom living_room office school? hand pocket hard flat rectangular fragile? black? metal plastic? glass? electric battery screen buttons? entertainment communication writing? reading? music daily sound light? expensive
laptop: man_made object tool? machine electronic indoors home bedroom living_room office school hand? over_bread? hard flat rectangular fragile? black? gray? metal plastic electric battery screen buttons moving_parts? entertainment communication writing reading? storage? music? daily sound light? expensive
television: man_made object machine? appliance? electronic indoors home bedroom living_room over_bread heavy? hard flat rectangular fragile? black metal? plastic glass? electric screen buttons entertainment communication? music? daily sound light expensive wall?
radio: man_made object machine? appliance? electronic indoors home kitchen? bedroom? living_room hand over_bread? hard rectangular black? metal? plastic electric battery buttons entertainment communication music daily? sound
camera: man_made object tool? machine? electronic indoors outdoors home hand pocket? hard rectangular fragile? black metal? plastic glass? electric battery screen buttons moving_parts? entertainment? sound? light? expensive
headphones: man_made object electronic indoors outdoors? home bedroom? living_room? office? hand pocket? hard black? metal? plastic electric battery? buttons? entertainment communication? music daily? sound expensive? pair? worn head
remote control: man_made object electronic indoors home bedroom? living_room hand pocket? hard long? rectangular black plastic electric battery buttons entertainment daily
keyboard: man_made object tool? electronic indoors home bedroom? office school hand? over_bread? hard flat rectangular black metal? plastic electric battery? buttons moving_parts? communication? writing daily sound?
printer: man_made object machine appliance? electronic indoors home office school over_bread heavy? hard rectangular black? white? gray? metal? plastic electric screen? buttons moving_parts communication? writing? sound expensive?
calculator: man_made object tool machine? electronic indoors home office school hand pocket? hard flat rectangular black? metal? plastic electric battery screen buttons
microphone: man_made object tool? electronic indoors home? hand hard long black metal plastic electric battery? buttons? handle? entertainment communication music sound?
game console: man_made object toy? machine electronic indoors home bedroom living_room hand? over_bread? hard rectangular black? metal? plastic electric buttons entertainment children? sound? expensive

# Office and school
pen: man_made object tool indoors home office school hand pocket hard long blue? black? metal? plastic moving_parts? communication? writing daily
pencil: man_made object tool indoors home office school hand pocket hard long sharp? yellow wood communication? writing daily?
crayon: man_made object tool? toy? indoors home school hand pocket hard long fragile? red? blue? entertainment writing children
eraser: man_made object tool? indoors home office school hand pocket soft rectangular white? pink? rubber cleaning? writing?
ruler: man_made object tool indoors home office school hand hard long flat rectangular transparent? metal? wood? plastic construction?
scissors: man_made object tool indoors home kitchen? bathroom? office school hand pocket? hard sharp metal plastic? moving_parts handle cutting dangerous? pair?
stapler: man_made object tool machine? indoors home office school hand hard sharp? black? metal plastic moving_parts repair? sound?
paper clip: man_made object tool? indoors home office school hand pocket hard flat? gray metal
glue: man_made object tool? indoors home office school hand pocket? liquid white repair construction? smell?
tape: man_made object tool? indoors home office school hand pocket? hard? round long? flat? transparent plastic repair
map: man_made object tool? indoors outdoors? home office? school hand pocket? over_bread? flat rectangular paper communication? reading? transport? wall?
book: man_made object indoors home bedroom living_room office school hand hard? flat rectangular paper entertainment communication? reading daily?
notebook: man_made object indoors home office school hand pocket? hard? flat rectangular paper writing reading? daily?
newspaper: man_made object indoors home living_room office? school? hand over_bread? soft? flat rectangular black white gray? paper entertainment? communication reading daily?
envelope: man_made object container? indoors home office school? hand pocket? flat rectangular white paper communication
blackboard: man_made object tool? indoors office? school over_bread over_person? heavy hard flat rectangular green? black wood? stone? communication? writing reading? wall
coin: man_made object indoors outdoors? home office? school? hand pocket hard round flat gray? metal daily?

# Clothing and accessories
shirt: man_made object clothing indoors outdoors? home bedroom office? school? hand? over_bread? soft red? blue? white? fabric buttons daily worn upper_body
sweater: man_made object clothing indoors outdoors? home bedroom hand? over_bread? soft cold red? blue? fabric worn upper_body
coat: man_made object clothing indoors outdoors home bedroom? hand? over_bread soft cold blue? fabric leather? buttons protection? daily? expensive? worn upper_body
dress: man_made object clothing indoors outdoors? home bedroom hand? over_bread soft red? blue? fabric expensive? worn upper_body lower_body?
jeans: man_made object clothing indoors outdoors? home bedroom hand? over_bread soft? blue fabric buttons? legs? daily pair worn lower_body
skirt: man_made object clothing indoors outdoors? home bedroom hand? over_bread? soft red? blue? fabric worn lower_body
pajamas: man_made object clothing indoors home bedroom hand? over_bread? soft fabric buttons? sleep daily pair? worn upper_body lower_body
swimsuit: man_made object clothing indoors outdoors home bedroom water sea? hand soft fabric sport swim? worn upper_body? lower_body
sock: man_made object clothing indoors outdoors? home bedroom hand pocket soft blue? black? white? fabric daily pair worn lower_body
shoe: man_made object clothing indoors outdoors home bedroom? hand over_bread? soft? hard? black? fabric? leather rubber strings? sport? protection? daily pair worn lower_body
boot: man_made object clothing indoors outdoors home bedroom? farm? hand over_bread? hard? cold brown? black? leather rubber protection pair worn lower_body
hat: man_made object clothing indoors outdoors home bedroom hand over_bread? soft round? cold? red? blue? fabric protection? worn head
glove: man_made object clothing indoors outdoors home bedroom? hand pocket soft cold fabric leather? sport? protection pair worn upper_body?
scarf: man_made object clothing indoors outdoors home bedroom hand soft long flat? rectangular? cold red? fabric protection? worn head? upper_body
tie: man_made object clothing indoors outdoors? home bedroom office hand pocket soft long flat red? blue? fabric decoration? worn upper_body
belt: man_made object clothing? indoors outdoors? home bedroom hand long flat brown? black? metal? leather daily worn lower_body?
helmet: man_made object clothing? indoors? outdoors home? hand over_bread? hard round plastic sport construction? protection worn head
glasses: man_made object indoors outdoors? home bedroom? office? school? hand pocket? hard fragile transparent metal? plastic glass moving_parts? reading medical? daily expensive? pair worn head
watch: man_made object jewelry? machine? electronic? indoors outdoors? home bedroom? hand pocket hard round fragile? metal glass? leather? electric? battery screen? buttons? moving_parts decoration? daily sound? expensive? worn upper_body?
ring: man_made object jewelry indoors outdoors? home bedroom? hand pocket hard round yellow? metal decoration daily? expensive worn
necklace: man_made object jewelry indoors outdoors? home bedroom hand pocket hard round? long? fragile? yellow? metal decoration expensive worn upper_body
earring: man_made object jewelry indoors outdoors? home bedroom hand pocket hard round? fragile? metal decoration daily? expensive? pair worn head
crown: man_made object jewelry? indoors hand over_bread? hard round yellow metal decoration expensive worn head
wallet: man_made object container indoors outdoors? home hand pocket soft? flat rectangular brown? black? leather storage daily
backpack: man_made object container indoors outdoors home bedroom? school hand? over_bread soft fabric handle? storage transport? daily worn upper_body
suitcase: man_made object container indoors outdoors? home bedroom? hand? over_bread heavy? hard rectangular plastic fabric? leather? moving_parts? wheels handle storage transport?
umbrella: man_made object tool? indoors? outdoors home hand over_bread? hard? round? long black? metal plastic? fabric moving_parts handle protection

# Vehicles
car: man_made object vehicle machine outdoors home? over_bread over_person heavy hard red? blue? black? white? metal plastic? glass? electric? battery buttons? moving_parts engine wheels handle? doors transport passengers? sit? ride daily sound light? dangerous? expensive
bus: man_made object vehicle machine outdoors school? over_bread over_person over_car heavy hard long? rectangular yellow? metal electric? battery? moving_parts engine wheels doors transport passengers sit? ride daily sound light? expensive
truck: man_made object vehicle machine outdoors farm? over_bread over_person over_car heavy hard rectangular? metal electric? battery? moving_parts engine wheels doors storage? transport construction? ride daily? sound light? dangerous? expensive
ambulance: man_made object vehicle machine outdoors over_bread over_person over_car heavy hard rectangular? red? white metal electric? battery? moving_parts engine wheels doors transport medical ride? sound light? expensive
fire truck: man_made object vehicle machine outdoors over_bread over_person over_car heavy hard rectangular? red metal electric? battery? moving_parts engine wheels doors transport protection? ride? holds_liquid sound light? expensive
tractor: man_made object vehicle tool? machine outdoors farm over_bread over_person over_car? heavy hard red? green? metal battery? moving_parts engine wheels transport? construction? ride sound dangerous? expensive
motorcycle: man_made object vehicle machine outdoors over_bread over_person? heavy hard black? metal battery? moving_parts engine wheels handle entertainment? transport sport? sit? ride sound light? dangerous expensive
bicycle: man_made object vehicle machine? outdoors home? over_bread over_person? heavy? hard metal rubber? moving_parts wheels handle entertainment? transport sport sit? ride daily? sound? expensive?
train: man_made object vehicle machine outdoors over_bread over_person over_car heavy hard long metal electric moving_parts engine wheels doors transport passengers sit? ride daily? sound light? dangerous? expensive
airplane: man_made object vehicle machine outdoors sky over_bread over_person over_car heavy hard long? white metal electric? buttons? moving_parts engine wheels doors wings transport passengers sit? ride sound light? dangerous? expensive tail fly
helicopter: man_made object vehicle machine outdoors sky over_bread over_person over_car heavy hard metal electric? buttons? moving_parts engine wheels? doors transport ride sound light? dangerous? expensive tail fly
rocket: man_made object vehicle machine outdoors sky over_bread over_person over_car heavy hard long hot? white metal electric? moving_parts engine doors? transport ride? sound light? dangerous expensive fly
ship: man_made object vehicle machine outdoors water sea over_bread over_person over_car heavy hard metal wood? electric? moving_parts engine doors? transport passengers ride sound expensive
submarine: man_made object vehicle machine outdoors water sea over_bread over_person over_car heavy hard long black? gray? metal electric moving_parts engine doors? transport passengers? protection? ride? sound dangerous? expensive swim?
canoe: man_made object vehicle outdoors water over_bread over_person heavy hard long wood plastic? entertainment transport sport sit? ride expensive?
sailboat: man_made object vehicle machine? outdoors water sea over_bread over_person over_car heavy hard white metal? wood? fabric? moving_parts engine? entertainment transport sport ride sound? expensive

# Buildings and places
house: man_made object? place building indoors? outdoors home? over_bread over_person over_car heavy hard rectangular? wood? stone? electric? doors protection? sleep? daily expensive
school: man_made object? place building indoors? outdoors school? over_bread over_person over_car heavy hard rectangular? stone? electric? doors daily children expensive?
hospital: man_made object? place building business? indoors? outdoors over_bread over_person over_car heavy hard rectangular? white? stone? electric? doors medical sleep? daily? expensive?
library: man_made object? place building indoors? outdoors over_bread over_person over_car heavy hard rectangular? stone? electric? doors entertainment? reading storage? expensive?
church: man_made object? place building indoors? outdoors over_bread over_person over_car heavy hard rectangular? wood? stone electric? doors music? sound? expensive?
castle: man_made object? place building indoors? outdoors over_bread over_person over_car heavy hard rectangular? gray stone doors protection? sleep? expensive
restaurant: man_made object? place building business indoors? outdoors over_bread over_person over_car heavy hard? rectangular? stone? electric? doors entertainment? cooking eating smell? expensive?
supermarket: man_made object? place building business indoors? outdoors over_bread over_person over_car heavy hard? rectangular? electric? doors storage? daily expensive?
hotel: man_made object? place building business indoors? outdoors over_bread over_person over_car heavy hard? rectangular? stone? electric? doors eating? sleep expensive
museum: man_made object? place building business? indoors? outdoors over_bread over_person over_car heavy hard rectangular? stone electric? doors entertainment storage? expensive?
prison: man_made object? place building indoors? outdoors over_bread over_person over_car heavy hard rectangular? gray? metal? stone electric? doors protection? sleep dangerous expensive?
movie theater: man_made object? place building business indoors? outdoors over_bread over_person over_car heavy hard? rectangular? stone? electric screen doors entertainment sit? sound expensive?
airport: man_made object? place building business? indoors? outdoors over_bread over_person over_car heavy hard? rectangular? glass? stone? electric? doors transport daily? sound expensive?
stadium: man_made object? place building business? indoors? outdoors over_bread over_person over_car heavy hard? round stone? electric? doors entertainment sport music? sit? sound expensive?
barn: man_made object? place building indoors? outdoors farm over_bread over_person over_car heavy hard rectangular? red wood doors storage? smell? expensive?
lighthouse: man_made object? place building indoors? outdoors water? sea? over_bread over_person over_car heavy hard round long red? white stone? electric doors communication? protection? light expensive?
skyscraper: man_made object? place building business? indoors? outdoors sky? over_bread over_person over_car heavy hard long? rectangular metal glass stone? electric doors expensive
pyramid: man_made object? place building? outdoors africa over_bread over_person over_car heavy hard yellow? brown? stone expensive?
bridge: man_made object? place? building? outdoors water? over_bread over_person over_car heavy hard long metal stone? transport daily? expensive
road: man_made place? outdoors over_bread over_person over_car heavy hard long flat black gray stone? transport daily dangerous?
park: man_made natural? place outdoors over_bread over_person over_car heavy? green entertainment sport? children?
zoo: man_made place building? business? outdoors over_bread over_person over_car heavy? entertainment children? sound smell?
swimming pool: man_made place container? indoors? outdoors home? garden? water? over_bread over_person over_car heavy rectangular liquid? blue entertainment sport holds_liquid expensive swim?
tent: man_made object place? indoors? outdoors home? forest? over_bread over_person heavy? soft? plastic? fabric doors? protection sleep

# Nature
mountain: natural object? place outdoors over_bread over_person over_car heavy hard cold? gray? stone dangerous?
volcano: natural object? place outdoors over_bread over_person over_car heavy hard hot red? stone sound? light? smell? dangerous
cave: natural place outdoors forest? over_bread over_person over_car heavy? hard cold? black? gray? stone dangerous? underground
beach: natural place outdoors water? sea? tropical? over_bread over_person over_car heavy? soft? flat? hot? yellow? entertainment
desert: natural place outdoors africa over_bread over_person over_car heavy? flat? hot yellow brown? dangerous?
jungle: alive? natural place outdoors forest? africa? tropical over_bread over_person over_car heavy? hot? green sound? dangerous? leaves?
island: natural place outdoors water sea tropical? over_bread over_person over_car heavy green? stone?
river: natural place outdoors forest? water over_bread over_person over_car heavy? long liquid cold? blue transparent? transport? sound dangerous?
lake: natural place outdoors forest? water over_bread over_person over_car heavy? round? flat? liquid cold? blue transparent? entertainment? holds_liquid?
sun: natural object? place? outdoors sky over_bread over_person over_car heavy round hot orange_color? yellow daily? light dangerous?
moon: natural object? place? outdoors sky over_bread over_person over_car heavy hard round cold? white gray stone light? nocturnal?
cloud: natural outdoors sky over_bread over_person over_car soft? liquid? white gray? holds_liquid? fly?
rainbow: natural outdoors sky over_bread over_person over_car round? long? red orange_color yellow green blue light? stripes
lightning: natural outdoors sky over_bread over_person over_car long? hot yellow? white? electric? sound light dangerous
rain: natural outdoors water? sky over_bread? liquid cold? transparent sound
snow: natural outdoors sky? hand over_bread? soft cold white edible?
ice: man_made? natural object? indoors? outdoors home kitchen water? sea? hand hard fragile? cold white? transparent edible?
fire: man_made? natural indoors? outdoors home? kitchen? over_bread? hot red orange_color yellow? cooking sound? light smell? dangerous
wind: natural outdoors sky? over_bread? cold? transparent? sound dangerous?
rock: natural object outdoors garden forest water? hand pocket? over_bread? heavy? hard round? gray stone construction? underground?
sand: natural outdoors water? sea? hand pocket? soft? yellow brown? stone? construction?
diamond: natural object jewelry? indoors? outdoors? home? hand pocket hard sharp? white? transparent stone decoration expensive underground? worn?
feather: body_part? natural object outdoors farm? forest? hand pocket soft long flat? fragile? white? decoration?

# Musical instruments
guitar: man_made object instrument indoors home bedroom? living_room? school? over_bread hard long? fragile? brown wood electric? strings entertainment music sound expensive?
violin: man_made object instrument indoors home? school? hand over_bread hard fragile brown wood strings entertainment music sound expensive
piano: man_made object furniture? instrument indoors home? living_room school? over_bread over_person heavy hard black white? wood buttons? moving_parts strings legs entertainment music sound expensive
harp: man_made object instrument indoors over_bread over_person? heavy hard fragile? yellow? brown? wood strings entertainment music sound expensive
drum: man_made object instrument indoors home? school? hand? over_bread hard round metal? wood plastic? leather? entertainment music sound expensive?
flute: man_made object instrument indoors home? school? hand over_bread? hard long gray metal buttons? moving_parts entertainment music sound expensive?
trumpet: man_made object instrument indoors home? school? hand over_bread? hard yellow metal buttons moving_parts entertainment music sound expensive?
bell: man_made object instrument? indoors outdoors? home? school? hand over_bread? hard round yellow? metal moving_parts? handle? entertainment? communication music? sound

# Sport and toys
soccer ball: man_made object toy? indoors? outdoors home? school garden? hand? over_bread? hard? round black white plastic? leather rubber? entertainment sport spots?
basketball: man_made object toy? indoors outdoors home? school hand? over_bread? hard? round orange_color leather? rubber entertainment sport stripes?
tennis ball: man_made object toy? indoors? outdoors home? hand pocket? soft? round yellow green fabric? rubber entertainment sport
baseball bat: man_made object indoors? outdoors home? hand over_bread hard round? long brown? metal? wood handle entertainment sport dangerous?
tennis racket: man_made object indoors? outdoors home? hand over_bread hard round? long? flat metal? plastic? handle strings entertainment sport
skateboard: man_made object vehicle? toy? indoors? outdoors home? hand? over_bread hard long? flat wood moving_parts wheels entertainment transport sport ride children? sound? dangerous?
ski: man_made object outdoors home? over_bread over_person? hard long flat cold wood? plastic? entertainment transport? sport ride? dangerous? expensive? pair worn? lower_body
doll: man_made object toy indoors home bedroom living_room? hand over_bread? soft? hard? plastic fabric? legs entertainment children
teddy bear: man_made object toy indoors home bedroom living_room? hand over_bread? soft brown fabric legs four_legs? entertainment sleep? children fur
balloon: man_made object toy? indoors outdoors? home sky? hand over_bread? soft round fragile? red? blue? rubber strings? entertainment decoration children? fly?
kite: man_made object toy outdoors home? sky hand? over_bread flat fragile? red? plastic? fabric paper? strings entertainment children? tail fly
dice: man_made object toy? indoors home bedroom? living_room? hand pocket hard rectangular? black? white plastic entertainment pair spots
yo-yo: man_made object toy indoors home bedroom hand pocket hard round wood? plastic moving_parts strings entertainment children
jigsaw puzzle: man_made object toy indoors home bedroom living_room hand? over_bread? hard? flat rectangular wood? paper entertainment children?
swing: man_made object toy? outdoors home? school? garden over_bread over_person? heavy? hard metal wood? plastic? rubber? moving_parts entertainment sit ride children

# Body parts
eye: alive? body_part natural indoors? outdoors? hand? pocket? soft round fragile? green? blue? brown? white? moving_parts? communication? reading? daily pair head upper_body?
ear: alive? body_part natural indoors? outdoors? hand? pocket? soft communication? music? daily pair head upper_body?
nose: alive? body_part natural indoors? outdoors? hand? pocket? soft? daily sound? head upper_body?
mouth: alive? body_part natural indoors? outdoors? hand? pocket? soft red? pink? moving_parts? communication eating daily sound head upper_body?
tooth: alive? body_part natural indoors? outdoors? hand pocket hard sharp? white eating cutting? daily head upper_body?
hair: alive? body_part natural indoors? outdoors? hand? soft long yellow? brown? black? daily? head upper_body?
hand: alive? body_part natural indoors? outdoors? hand? soft? flat? moving_parts communication? eating? writing daily pair upper_body?
foot: alive? body_part natural indoors? outdoors? hand? soft? flat? moving_parts transport? sport? daily smell? pair lower_body
heart: alive? body_part natural hand? soft red moving_parts? medical? holds_liquid? daily sound upper_body
brain: alive? body_part natural hand? soft round? gray pink? communication? medical? daily head upper_body?

# Jobs
doctor: alive animal? person natural? indoors office? over_bread heavy? white? legs medical sound mammal? uniform?
teacher: alive animal? person natural? indoors school over_bread heavy? legs children? sound mammal?
chef: alive animal? person natural? indoors kitchen over_bread heavy? white? legs cooking? sound mammal? uniform
farmer: alive animal? person natural? outdoors garden? farm over_bread heavy? legs sound mammal?
firefighter: alive animal? person natural? indoors? outdoors over_bread heavy? hot? red? legs protection sound dangerous? mammal? uniform
police officer: alive animal? person natural? indoors? outdoors office? over_bread heavy? blue legs protection sound dangerous? mammal? uniform
pilot: alive animal? person natural? indoors outdoors? sky over_bread heavy? legs transport? sound mammal? fly? uniform
singer: alive animal? person natural? indoors over_bread heavy? legs entertainment music sound mammal?
lawyer: alive animal? person natural? indoors office over_bread heavy? legs sound expensive? mammal?
athlete: alive animal? person natural? indoors? outdoors over_bread heavy? legs entertainment? sport sound mammal? swim? jump? uniform
soldier: alive animal? person natural? outdoors over_bread heavy? green legs protection sound dangerous? mammal? uniform
astronaut: alive animal? person natural? indoors? outdoors? sky over_bread heavy? white legs sound mammal? fly? uniform
clown: alive animal? person natural? indoors over_bread heavy? red? legs entertainment children sound mammal? uniform?
