# The yes/no facts of 20 Questions, as `tag: Question? wording; wording; ...`.
# things.yaml lists, for each thing, the tags that are true of it.
# The table is model-labelled: a language model wrote it from general knowledge,
# and people have not checked it. Correct it by editing these two files.
#
# A wording is another way to ask the same. It is what follows "Is it", or it starts with `does`,
# `has`, `can` or `you`: "you can eat" is "Can you eat it?" and "Is it something you can eat?".
# `in` stands for "found in", `for` for "used for" or "used to", and `about` for "related to".
# Hedges, plurals, inner articles and "not" need no wording of their own: see wording.py.
# `(a|b)` gives either word, and `(a|)` an optional one. `~` marks an exact opposite.
#
# A tag such as `size>4` or `weight<2-3` is answered from the class that things.yaml gives each
# thing. It is blank where the two classes overlap.

# Kind
alive: Is it alive? living; animate; a living (organism|creature|being|entity); an organism;
  does live; ~inanimate; ~lifeless; ~a non living (organism|entity)
animal: Is it an animal? a creature; (in|part of|a member of) the animal kingdom; a living animal
plant: Is it a plant? (a|) plant life; vegetation; a living plant
plant_part: Is it part of a plant? a (part of a plant|plant part)
person: Is it a person? a human (being|); someone
job: Is it a job? a (profession|occupation|career)
body_part: Is it a body part? (a|) part of the (human|) body; a human body part
organ: Is it an organ of the body? a (body|bodily|) organ
internal: Is it inside the body? an internal organ; inside the human body
food: Is it a food? a (foodstuff|food product); for (food|human food); eaten as food
drink: Is it a drink? a beverage; drinkable; you (can|) drink; can be drunk; something to drink
man_made: Is it man-made? human made; artificial; (made|created|built) by (humans|people|man);
  a man made (creation|product); can be man made
manufactured: Is it manufactured? made in a factory; factory made; mass produced
natural: Is it found in nature? natural; naturally occurring; does occur (naturally|in nature);
  does exist in nature; part of (nature|the natural world); in the natural (world|environment);
  (does come|) from nature; naturally (formed|found in nature)
object: Is it an object? an item
physical: Is it a physical object? concrete; a (tangible|concrete) physical object; a concrete noun;
  a physical entity
tangible: Can you touch it? tangible; touchable; can be touched; physical you can touch;
  a physical object (that|) you can touch; you can see and touch; ~intangible
visible: Can you see it? visible (to the naked eye|); can be seen; ~invisible
abstract: Is it an abstract concept? abstract; a (concept|idea); an abstract (idea|noun);
  an abstract concept rather than a physical object
emotion: Is it an emotion? a feeling
activity: Is it an activity? an action
real: Is it real? does exist (in real life|in the real world|); ~imaginary; ~fictional; ~mythical
substance: Is it a substance? a (raw|) material
place: Is it a place? a location; somewhere (you can go|); a physical (place|location)
building: Is it a building?
structure: Is it a man-made structure? a structure
residence: Is it a place where people live? a (residence|dwelling); residential; you (can|) live in
building_part: Is it part of a building? a (part|component) of a (building|house); part of a house;
  (a|) part of (a building's structure|the structure of a building); a fixture
business: Is it a business? a commercial (establishment|building); a place of business
vehicle: Is it a vehicle? a (mode of|means of|) (transport|transportation)
aircraft: Is it an aircraft? a flying (vehicle|machine); an air vehicle
boat: Is it a boat? a watercraft; a water vehicle; for (traveling|travel) on water
tool: Is it a tool? an implement; used as a tool
utensil: Is it a utensil? a kitchen (utensil|tool)
weapon: Is it a weapon? used as a weapon; for fighting
furniture: Is it a piece of furniture? a (item of|) furniture; about furniture
clothing: Is it a piece of clothing? a (item of|article of|) clothing; clothes; a garment; apparel
footwear: Is it footwear? a footwear; (worn|you wear) on your (foot|feet)
accessory: Is it an accessory? a (fashion|clothing) accessory
jewelry: Is it jewelry? a (piece of|item of|) jewelry
container: Is it a container? a receptacle; for (holding|containing) things; does hold things;
  you (can|) put things (in|inside)
toy: Is it a toy? a (plaything|child's toy|children's toy)
game: Is it a game? for (playing|) games; (used in|part of) a game
ball: Is it a ball?
machine: Is it a machine? (a piece of|a|) machinery; mechanical; a mechanical device
device: Is it a device? a gadget
appliance: Is it an appliance? a (household|home|electrical) appliance
electronic: Is it an electronic device? electronic; a (piece of|) electronics; about electronics;
  an electronic gadget
computer: Is it a computer? a computing device
makeup: Is it makeup? a (makeup|cosmetic); a cosmetic product
instrument: Is it a musical instrument? for (making|creating) music
weather: Is it related to weather? (a|) weather; a weather (phenomenon|condition|event);
  about climate; an atmospheric phenomenon
precipitation: Does it fall from the sky? (a|about|) precipitation
landform: Is it a landform? a (natural|) (landform|land formation); a geological (formation|feature)
landscape: Is it part of the landscape? a part of the landscape; part of the natural landscape;
  a (geographical|geographic|landscape) feature; a natural (formation|place|location);
  a naturally occurring formation; a (natural|) feature of the landscape
body_of_water: Is it a body of water? a natural body of water
mineral: Is it a rock or a mineral? a mineral or rock; a stone or mineral

# What it has to do with
about_food: Is it related to food? about (eating|food or drink|food or cooking|food or eating)
about_water: Is it related to water?
about_nature: Is it related to nature? about the natural world; about nature or the environment
about_technology: Is it related to technology? (a|a piece of|) technology; technological
about_transport: Is it related to transportation? about (transport|travel|vehicles)
about_clothing: Is it related to clothing? about (clothes|fashion)
about_education: Is it related to education? about (school|learning); for (education|learning);
  educational
about_time: Is it related to time? (for telling|for measuring|for keeping|does tell) time
religion: Is it related to religion? religious; for worship
law: Is it related to the law? about (crime|law enforcement|justice)
military: Is it related to the military? military; about (war|the army);
  used (in war|by the military)
royalty: Is it related to royalty? royal
emergency: Is it related to emergencies? (for|used in) emergencies

# Where it is found
indoors: Is it usually found indoors? inside; in a building; used (indoors|inside)
outdoors: Is it usually found outdoors? outside; used (outdoors|outside); in the outdoors
home: Is it found in a home? (used|) in a (house|home|household); (used|) at home; household;
  a common household item; in most (homes|houses|households); found around the house
kitchen: Is it found in a kitchen? used in a kitchen; a kitchen item; does belong in a kitchen
bathroom: Is it found in a bathroom? used in a bathroom; a bathroom item
bedroom: Is it found in a bedroom? used in a bedroom
living_room: Is it found in a living room? used in a living room; in a (lounge|sitting room)
office: Is it found in an office? (used|) in an office (setting|environment|); an office item
school: Is it found in a classroom? (used|) (in|at) a (school|classroom)
hospital: Is it found in a hospital? used in a hospital
restaurant: Is it found in a restaurant?
garden: Is it found in a garden? in a (yard|backyard); (grown|does grow|used) in a garden
farm: Is it found on a farm? (raised|used|grown) on a farm; about (farming|agriculture|farms)
forest: Is it found in a forest? in (the woods|woodland)
water: Is it found in water? aquatic; in a body of water
sea: Is it found in the ocean? in (the sea|salt water|saltwater); marine
underwater: Is it found underwater? (does|can) (go|travel) underwater
surrounded: Is it surrounded by water?
on_beach: Is it found on a beach? at the beach
in_desert: Is it found in a desert?
land: Is it found on land? terrestrial; land based; on dry land; (used|does travel) on land
sky: Is it found in the sky? in the air; (seen|you see|you can see) in the sky; about the sky
space: Is it found in space? in outer space; about (outer|) space; a celestial (body|object)
street: Is it found on a street? (used|does travel|) on a (street|road); in the street
zoo: Is it found in a zoo? a zoo animal; you (can|) see (in|at) a zoo
in_wild: Is it found in the wild?
africa: Is it associated with Africa? (in|from|native to|does come from) Africa; African
asia: Is it associated with Asia? (in|from|native to|does come from) Asia; Asian
italy: Is it associated with Italy? (from|does come from) Italy; Italian
tropical: Is it tropical? (in|from) (the tropics|tropical regions|a tropical climate)

# Size and weight
hand: Can it be held in one hand? (you can hold|you hold|held|can be held) (in|with) (one|) hand;
  handheld; hand held; (small enough to hold|small enough to be held) in (one|) hand
pocket: Can it fit in a pocket? (does fit|you can fit|you can put|small enough to fit) in a pocket;
  pocket sized
lift: Can you pick it up? you can (lift|hold|carry|lift up); can be (lifted|held|carried|picked up)
portable: Is it portable? easy to (carry|move); easily (carried|moved); you (can|) carry with you;
  you (can|) carry around;
  can be (easily moved|moved easily|easily carried|carried easily)
size>4-6: Is it big? big sized
size<4-6: Is it small? little; small sized
size<1-2: Is it tiny? very small
size>7-9: Is it huge? very big; enormous; gigantic; massive
size>1: Is it bigger than a coin? bigger than a (penny|quarter|grape|marble)
size<1: Is it smaller than a coin? smaller than a (penny|quarter|grape|marble)
size>2: Is it bigger than a golf ball? bigger than a (egg|mouse)
size<2: Is it smaller than a golf ball? smaller than a (egg|mouse)
size>3: Is it bigger than a fist? bigger than a (hand|human hand|apple|baseball|tennis ball|phone)
size<3: Is it smaller than a fist? smaller than a (hand|human hand|apple|baseball|tennis ball|phone)
size>4: Is it bigger than a bread loaf?
  bigger than a (loaf of bread|breadbox|bread box|shoebox|shoe box|toaster|football)
size<4: Is it smaller than a bread loaf?
  smaller than a (loaf of bread|breadbox|bread box|shoebox|shoe box|toaster|football)
size>4-5: Is it bigger than a cat? bigger than a (house cat|housecat|domestic cat|basketball)
size<4-5: Is it smaller than a cat? smaller than a (house cat|housecat|domestic cat|basketball)
size>5: Is it bigger than a microwave? bigger than a (microwave oven|backpack)
size<5: Is it smaller than a microwave? smaller than a (microwave oven|backpack)
size>5-6: Is it bigger than a dog? bigger than a (domestic dog|chair|suitcase)
size<5-6: Is it smaller than a dog? smaller than a (domestic dog|chair|suitcase)
size>7: Is it bigger than a person?
  bigger than (a human|a human being|a man|an adult|an adult human|you|me|a refrigerator)
size<7: Is it smaller than a person?
  smaller than (a human|a human being|a man|an adult|an adult human|you|me|a refrigerator)
size>8: Is it bigger than a horse? bigger than a (cow|bed|sofa)
size<8: Is it smaller than a horse? smaller than a (cow|bed|sofa)
size>9: Is it bigger than a car?
size<9: Is it smaller than a car?
size>10: Is it bigger than a bus? bigger than a (elephant|truck)
size<10: Is it smaller than a bus? smaller than a (elephant|truck)
size>11: Is it bigger than a house?
size<11: Is it smaller than a house?
weight>3-4: Is it heavy? does weigh a lot
weight<2-3: Is it lightweight? light; light (in|) weight
weight>2: Is it heavier than a pound? (does weigh more than|heavier than) (one|1|a) (pound|lb)
weight<2: Is it lighter than a pound? (does weigh less than|lighter than) (one|1|a) (pound|lb)
weight>3: Is it heavier than a brick?
  (does weigh more than|heavier than) (a brick|a cat|ten pounds|10 pounds|5 kg)
weight<3: Is it lighter than a brick?
  (does weigh less than|lighter than) (a brick|a cat|ten pounds|10 pounds|5 kg)
weight>5: Is it heavier than a person? (does weigh more than|heavier than) (a person|a human|you)
weight<5: Is it lighter than a person? (does weigh less than|lighter than) (a person|a human|you)
weight>7: Is it heavier than a car? (does weigh more than|heavier than) a (car|ton)
weight<7: Is it lighter than a car? (does weigh less than|lighter than) a (car|ton)

# Shape and feel
soft: Is it soft? does feel soft; has a soft texture
hard: Is it hard to the touch? does feel hard; rigid; has a hard (surface|texture)
smooth: Is it smooth? does feel smooth; has a smooth (surface|texture)
furry: Is it furry? fuzzy; hairy; fluffy
shiny: Is it shiny? glossy
wet: Is it wet? moist
sticky: Is it sticky?
flexible: Is it flexible? bendy; bendable; (can|does|you can) bend; can be bent
hollow: Is it hollow? (hollow|empty) inside
hole: Does it have a hole? has (a hole in it|one or more holes|at least one hole)
round: Is it round? has a round shape; rounded
long: Is it long and thin? elongated; long and (narrow|skinny); thin and long
lengthy: Is it long? long in length
thin: Is it thin? slim; skinny
tall: Is it tall?
taller: Is it taller than a person? taller than (a human|a man|an adult|you|me)
flat: Is it flat? has a flat shape
rectangular: Is it rectangular? a rectangle; shaped like a (rectangle|box); has a rectangular shape
corners: Does it have corners? has straight edges
sharp: Is it sharp? pointy; pointed; has a sharp (edge|point|part)
fragile: Is it fragile? breakable; delicate; easily broken; easy to break; (can|does) break easily
solid: Is it a solid? solid at room temperature
liquid: Is it a liquid? a fluid; in liquid form
gas: Is it a gas? gaseous
hot: Is it usually hot? (served|eaten) hot; does feel hot
cold: Is it associated with cold? about (winter|cold weather)
is_cold: Is it cold? (served|eaten) cold; does feel cold
frozen: Is it frozen? icy

# Colour
red: Is it red?
orange_color: Is it orange in color?
yellow: Is it yellow?
green: Is it green?
blue: Is it blue?
purple: Is it purple? violet
brown: Is it brown?
black: Is it black?
white: Is it white?
gray: Is it gray?
pink: Is it pink?
silver: Is it silver? silvery
colorful: Is it colorful? brightly colored; multicolored; has (bright|many) colors
transparent: Is it transparent? clear; see through; you can see through; ~opaque

# Material
metal: Is it made of metal? metal; metallic
wood: Is it made of wood? wood; wooden
plastic: Is it made of plastic? plastic
fabric: Is it made of fabric? fabric; cloth; made of (cloth|textile); textile
glass: Is it made of glass? glass
paper: Is it made of paper? paper; made of paper or cardboard; a paper product; paper based
leather: Is it made of leather? leather
rubber: Is it made of rubber? rubber
stone: Is it made of stone? stone; made of rock; rocky
ceramic: Is it made of ceramic? ceramic; made of (clay|porcelain)
of_water: Is it made of water?
of_fruit: Is it made from fruit?
knitted: Is it knitted?
from_plant: Does it come from a plant? (made of|derived from|from) plants; plant based
from_animal: Does it come from an animal? (made of|derived from|from) animals; an animal product

# Parts
electric: Does it use electricity? electric; electrical; an electrical device;
  does (need|require|use) (electricity|power) (to work|to function|to operate|to run|);
  (does run on|powered by) electricity; electrically powered
plug: Does it plug in? (you|does) plug (in|into a wall|into an outlet); plugged in;
  has a (plug|power cord)
battery: Does it use batteries? (has|does need|does require|does run on|powered by) batteries;
  battery (powered|operated)
screen: Does it have a screen? has a display (screen|)
buttons: Does it have buttons?
moving_parts: Does it have moving parts?
engine: Does it have an engine? has a motor; motorized; motorised; powered by a (engine|motor)
wheels: Does it have wheels? wheeled; (does move|does run|) on wheels
handle: Does it have a handle?
blade: Does it have a blade?
lid: Does it have a lid? has a cap
doors: Does it have doors?
windows: Does it have windows?
roof: Does it have a roof?
strings: Does it have strings? stringed
bristles: Does it have bristles? a brush
zipper: Does it have a zipper? has a zip
pages: Does it have pages?
sails: Does it have sails?
text: Does it have writing on it? (has|does contain) (words|text|writing|letters) (on it|)
legs: Does it have legs? ~legless
two_legs: Does it have two legs? has 2 legs; two legged; bipedal; does walk on (two|2) legs
four_legs: Does it have four legs? has 4 legs; four legged
feet: Does it have feet?
has_head: Does it have a head?
wings: Does it have wings? winged; ~wingless
face: Does it have a face?
eyes: Does it have eyes? can see
ears: Does it have ears?
mouth: Does it have a mouth?
teeth: Does it have teeth?

# Use
entertainment: Is it used for entertainment? for (fun|recreation|leisure|amusement);
  about (entertainment|recreation|leisure); recreational; an entertainment
play: Do you play with it? you can play with; for playing; played with
communication: Is it used for communication? for communicating; about communication;
  (about|for) communication or information
cooking: Is it used for cooking? used in (cooking|food preparation); you cook with;
  for (preparing food|food preparation|cooking food); about (cooking|food preparation)
baking: Is it used for baking? used in baking
eating: Is it used for eating? you eat with; for (eating|serving) food
drinking: Do you drink from it? you (can|) drink (from|out of); for drinking
cleaning: Is it used for cleaning? about cleaning; for (cleaning things|washing); you clean with
hygiene: Is it used for personal care? (for|about) (personal|) (hygiene|grooming);
  about personal care; a toiletry; a (personal care|hygiene) product
bathing: Is it used for bathing? for (taking a bath|washing yourself)
writing: Is it used for writing? you (can|) write with; for writing or drawing; about writing;
  a writing (tool|instrument|utensil|implement)
reading: Is it used for reading? you (can|) read; can be read; about reading
art: Is it related to art? for (making|creating|) art; artistic
storage: Is it used for storage? for storing (things|items|objects|something|); does store things;
  you (can|) store things in; a storage item; about storage
transport: Is it used for transportation? for (transport|travel|traveling|getting around);
  for (transporting|moving) (people or|) (things|goods);
  can be used for (transport|transportation)
passengers: Does it carry many passengers? (a|for|) public (transport|transportation)
cargo: Does it carry cargo? for (carrying|transporting|hauling) (cargo|freight)
navigation: Is it used for navigation? for (navigating|finding your way); about navigation
sport: Is it used in sports? (for|about) (sports|playing sports); (a piece of|) sports equipment
music: Is it used for music? about music; for playing music; musical
bow: Is it played with a bow?
photos: Does it take pictures? (does take|can take|for taking) (photos|pictures|photographs)
cutting: Is it used for cutting? for cutting things; (can|does) cut (things|); you (can|) cut with;
  a cutting tool
hitting: Is it used for hitting things? for (hitting|striking); you hit things with
screws: Is it used for driving screws? for (screws|turning screws|tightening screws)
opening: Is it used for opening things? for opening (something|)
squeeze: Do you squeeze it?
measuring: Is it used for measuring? for (measurement|measuring things); does measure (things|)
fastening: Is it used for fastening? a fastener;
  for (fastening|holding|joining|attaching) things together
repair: Is it used for fixing things? for (fixing|repairs|repairing|repairing things)
construction: Is it used in construction? for (construction|building|building things);
  about construction
decoration: Is it used for decoration? decorative; ornamental; a (decoration|ornament);
  for (decorating|decorative purposes); used as a decoration; about decoration
protection: Is it used for protection? for (safety|security|protecting); protective;
  does (provide|offer|give) protection; does protect you; about safety
shelter: Does it provide shelter? a shelter; for shelter
warmth: Does it keep you warm? (for|worn for|does provide) warmth; for keeping (you|) warm
medical: Is it related to medicine? medical; about (health|healthcare|health care);
  used in medicine; for medical purposes
sit: Is it used for sitting? you sit (on|in); for (sitting on|seating); a (seat|seating)
can_sit: Can you sit on it? can be sat on
walk_on: Can you walk on it? you walk on
sleep: Is it used for sleeping? you sleep (on|in); about (sleep|sleeping)
ride: Can it be ridden? you (can|) ride (on|in|); for riding; ridden
drive: Can you drive it? you drive; can be driven
enter: Can you go inside it? you (can|) (enter|go in|go inside|go into|get in|get inside);
  you can walk (in|into|inside); can be entered
open: Can it be opened? (you can|you|does|can) open (and close|); can be opened and closed
switch: Can it be switched on? can be (turned|switched) on (and off|);
  (you can|you|does) (turn|switch) on (and off|)
holds_liquid: Does it hold liquid? (can hold|does hold|for holding) (liquid|water)
daily: Is it used every day? used (daily|everyday|on a daily basis|in everyday life|in daily life);
  an everyday item
work: Is it used for work? for (work or study|working); about work
children: Is it mainly for children? for kids; used by (children|kids)
women: Is it mainly for women? (worn|used) by women
buy: Can you buy it? can be (bought|purchased); you (can|) (buy|purchase); for sale; sold
store: Is it sold in stores? (you can buy|you buy|can be bought|sold) (in|at|from) a (store|shop)
disposable: Is it disposable? single use; thrown away after use

# Other traits
sound: Does it make a sound? (does|can) (make|produce) (sound|noise); you can hear; ~silent
loud: Is it loud? noisy; does make a loud (noise|sound)
rings: Does it ring? can ring
light: Does it give off light? does (produce|emit|give|provide|make) light; does (glow|light up);
  a (source of light|light source); for (lighting|illumination|providing light);
  about (light|lighting)
heat: Does it give off heat? does (produce|generate|emit) heat; does get hot; a source of heat
shadow: Does it cast a shadow? (has|can cast) a shadow
smell: Does it have a strong smell? smelly; has a strong (scent|odor|odour)
dangerous: Is it dangerous? harmful;
  (dangerous|harmful) to (humans|people); unsafe; ~harmless; ~safe
hurt: Can it hurt you? can (hurt|harm|injure) (people|someone|a person); can (harm|injure) you
scary: Is it scary? frightening
friendly: Is it friendly? friendly to (humans|people)
expensive: Is it expensive? costly; pricey; does cost a lot (of money|)
valuable: Is it valuable? precious; worth a lot (of money|)
cheap: Is it cheap? inexpensive
wall: Is it attached to a wall? (hung|mounted|does hang|you hang|) on a wall; wall mounted
pair: Does it come in pairs? (used|worn|sold) in pairs
moves: Can it move on its own? (can|does) move (by itself|on its own|around|)
fast: Is it fast? (can|does) (move|go) (fast|quickly); quick
slow: Is it slow? does move slowly; slow moving
roll: Can it roll? does roll
float: Can it float? does float; (can|does) float (on|in) water
grows: Does it grow? can grow; does grow over time

# Animals
mammal: Is it a mammal?
bird: Is it a bird?
fish: Is it a fish?
insect: Is it an insect? a bug
reptile: Is it a reptile?
amphibian: Is it an amphibian?
feline: Is it a feline? (a member of|part of|in) the cat family
canine: Is it a canine? (a member of|part of|in) the dog family
primate: Is it a primate?
rodent: Is it a rodent?
bird_of_prey: Is it a bird of prey? a (raptor|predatory bird)
sea_animal: Is it a sea creature? a (sea|marine|ocean) (animal|creature)
backbone: Does it have a backbone? a vertebrate; has (a spinal column|bones)
invertebrate: Is it an invertebrate?
warm_blooded: Is it warm-blooded? warmblooded
cold_blooded: Is it cold-blooded? coldblooded
pet: Is it a pet? (kept|you keep|you can keep|can be kept) as a pet; a (common|popular) pet;
  a (common|) (household|house|domestic) pet; a pet animal
domesticated: Is it domesticated? a (domesticated|domestic) animal; tame
farm_animal: Is it a farm animal? (a|) livestock; raised for (its|) (meat|food)
wild: Is it a wild animal? wild; wildlife
pest: Is it a pest? a (common|) household pest; vermin
carnivore: Does it eat other animals? does eat (meat|animals); a (carnivore|meat eater); carnivorous
predator: Is it a predator? predatory; does hunt (other animals|prey|for food|)
herbivore: Is it a herbivore? herbivorous; a plant eater; does eat (only plants|plants only)
breathes: Does it breathe? can breathe
feelings: Does it have feelings? has emotions; (can|does) feel (pain|emotions); sentient; conscious
intelligent: Is it intelligent? smart; clever; can think
talks: Can it talk? (can|does) (talk|speak)
eggs: Does it lay eggs? can lay eggs; does (hatch|come) from an egg
fur: Does it have fur? covered (in|with) (fur|hair); has hair
wool: Does it have wool? woolly; (does produce|known for|known for producing) wool
feathers: Does it have feathers? feathered; covered (in|with) feathers
scales: Does it have scales? scaly; covered (in|with) scales
tail: Does it have a tail?
beak: Does it have a beak?
fins: Does it have fins?
claws: Does it have claws?
paws: Does it have paws?
horns: Does it have horns? has (horns or antlers|antlers or horns); horned
tusks: Does it have tusks?
long_neck: Does it have a long neck?
hooves: Does it have hooves? hoofed; a hoofed (animal|mammal)
shell: Does it have a shell? has a hard (outer|) shell
stripes: Does it have stripes? striped
spots: Does it have spots? spotted
fly: Can it fly? does fly; capable of (flight|flying); known for flying; ~flightless
swim: Is it known for swimming? a good swimmer
can_swim: Can it swim? does swim; capable of swimming
jump: Is it known for jumping? does (jump|hop); known for hopping
can_jump: Can it jump?
walk: Can it walk? does walk
run: Can it run?
climb: Can it climb trees? does climb (trees|); can climb
bite: Can it bite or sting? (can|does) (bite or sting|sting or bite)
venom: Is it poisonous? venomous; toxic
groups: Does it live in groups? does live in (herds|packs) or groups; a social animal
nocturnal: Is it active at night? nocturnal; a nocturnal animal; does come out at night

# Plants and food
tree: Is it a tree?
conifer: Is it a conifer? coniferous; a coniferous tree
flower: Is it a flower?
leaves: Does it have leaves? leafy
roots: Does it have roots?
thorns: Does it have thorns? thorny; prickly
edible: Can it be eaten? edible; you (can|) eat; eaten (by humans|by people|); (safe|good) to eat;
  something to eat; edible (to|for|by) humans; ~inedible
fruit: Is it a fruit?
citrus: Is it a citrus fruit? a citrus
berry: Is it a berry?
vegetable: Is it a vegetable? a veggie
root_vegetable: Is it a root vegetable?
meat: Does it contain meat? a meat (product|dish|); made of meat; has meat (in it|)
seafood: Is it seafood? a seafood
dairy: Is it a dairy product? a dairy; made of milk
grain: Is it made from grain? a grain product; grain based
condiment: Is it a condiment? a seasoning; a spice or (seasoning|condiment); for flavoring (food|)
snack: Is it a snack? a snack food; eaten as a snack
dessert: Is it a dessert? eaten (for|as) dessert; a sweet treat
breakfast: Is it a breakfast item? a breakfast food; (eaten|you eat|served) (for|at) breakfast
alcohol: Does it contain alcohol? alcoholic; (an|) alcohol; an alcoholic (drink|beverage)
caffeine: Does it contain caffeine? caffeinated; has caffeine
chocolate: Does it contain chocolate? made (of|with) chocolate
sweet: Is it sweet? does taste sweet; has a sweet (taste|flavor); sugary
sour: Is it sour? does taste sour; has a sour (taste|flavor); tart
salty: Is it salty? does taste salty; has a salty (taste|flavor)
spicy: Is it spicy? does taste spicy
juicy: Is it juicy?
crunchy: Is it crunchy? crispy; crisp
tasty: Is it tasty? delicious; does taste good
cooked: Is it usually cooked? you cook; (eaten|served) cooked; cooked before (eating|being eaten)
raw: Is it eaten raw? can be eaten raw; you (can|) eat raw
baked: Is it baked? a baked good
by_hand: Is it eaten with the hands? you eat with your (hands|fingers); (a|) finger food
seeds: Does it have seeds? does contain seeds; has seeds inside
pit: Does it have a pit? a stone fruit
peel: Is it peeled before eating? peeled; you (can|) peel; can be peeled; has a peel
on_trees: Does it grow on trees? grown on trees; does come from a fruit tree
underground: Is it found underground? (does grow|grown) underground; below ground

# Clothes and the body
worn: Can it be worn? worn (on the body|by people|); wearable; you (can|) wear (on your body|);
  something to wear;
  can be worn on the body
head: Is it on the head?
on_face: Is it on the face? (a|) part of the face
worn_head: Is it worn on the head? you wear on your head; (a|) headwear
worn_neck: Is it worn around the neck? (worn|you wear) (on|around) the neck
worn_hand: Is it worn on the hand? you wear on your hands
upper_body: Is it on the upper body?
  (worn|you wear) (on the upper body|on the torso|above the waist)
lower_body: Is it below the waist? on the lower body;
  (worn|you wear) (on the lower body|below the waist)
uniform: Does it wear a uniform?
