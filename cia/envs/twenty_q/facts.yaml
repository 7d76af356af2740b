# The yes/no facts of 20 Questions, one a line, as `tag: Question?`.
# things.yaml lists, for each thing, the tags that are true of it.
# The table is model-labelled: a language model wrote it from general knowledge,
# and people have not checked it. Correct it by editing these two files.

# Kind
alive: Is it alive?
animal: Is it an animal?
plant: Is it a plant?
person: Is it a person?
body_part: Is it a body part?
food: Is it a food?
drink: Is it a drink?
man_made: Is it man-made?
natural: Is it found in nature?
object: Is it an object?
place: Is it a place?
building: Is it a building?
business: Is it a business?
vehicle: Is it a vehicle?
tool: Is it a tool?
furniture: Is it a piece of furniture?
clothing: Is it a piece of clothing?
jewelry: Is it jewelry?
container: Is it a container?
toy: Is it a toy?
machine: Is it a machine?
appliance: Is it an appliance?
electronic: Is it an electronic device?
instrument: Is it a musical instrument?

# Where it is found
indoors: Is it usually found indoors?
outdoors: Is it usually found outdoors?
home: Is it found in a home?
kitchen: Is it found in a kitchen?
bathroom: Is it found in a bathroom?
bedroom: Is it found in a bedroom?
living_room: Is it found in a living room?
office: Is it found in an office?
school: Is it found in a classroom?
garden: Is it found in a garden?
farm: Is it found on a farm?
forest: Is it found in a forest?
water: Is it found in water?
sea: Is it found in the ocean?
sky: Is it found in the sky?
africa: Is it associated with Africa?
tropical: Is it tropical?

# Size
hand: Can it be held in one hand?
pocket: Can it fit in a pocket?
over_bread: Is it bigger than a bread loaf?
over_person: Is it bigger than a person?
over_car: Is it bigger than a car?
heavy: Is it heavy?

# Shape and feel
soft: Is it soft?
hard: Is it hard to the touch?
round: Is it round?
long: Is it long and thin?
flat: Is it flat?
rectangular: Is it rectangular?
sharp: Is it sharp?
fragile: Is it fragile?
liquid: Is it a liquid?
hot: Is it usually hot?
cold: Is it associated with cold?

# Colour
red: Is it red?
orange_color: Is it orange in color?
yellow: Is it yellow?
green: Is it green?
blue: Is it blue?
brown: Is it brown?
black: Is it black?
white: Is it white?
gray: Is it gray?
pink: Is it pink?
transparent: Is it transparent?

# Material
metal: Is it made of metal?
wood: Is it made of wood?
plastic: Is it made of plastic?
fabric: Is it made of fabric?
glass: Is it made of glass?
paper: Is it made of paper?
leather: Is it made of leather?
rubber: Is it made of rubber?
stone: Is it made of stone?
ceramic: Is it made of ceramic?

# Parts
electric: Does it use electricity?
battery: Does it use batteries?
screen: Does it have a screen?
buttons: Does it have buttons?
moving_parts: Does it have moving parts?
engine: Does it have an engine?
wheels: Does it have wheels?
handle: Does it have a handle?
doors: Does it have doors?
strings: Does it have strings?
legs: Does it have legs?
four_legs: Does it have four legs?
wings: Does it have wings?

# Use
entertainment: Is it used for entertainment?
communication: Is it used for communication?
cooking: Is it used for cooking?
eating: Is it used for eating?
cleaning: Is it used for cleaning?
hygiene: Is it used for personal care?
writing: Is it used for writing?
reading: Is it used for reading?
storage: Is it used for storage?
transport: Is it used for transportation?
passengers: Does it carry many passengers?
sport: Is it used in sports?
music: Is it used for music?
cutting: Is it used for cutting?
repair: Is it used for fixing things?
construction: Is it used in construction?
decoration: Is it used for decoration?
protection: Is it used for protection?
medical: Is it related to medicine?
sit: Is it used for sitting?
sleep: Is it used for sleeping?
ride: Can it be ridden?
holds_liquid: Does it hold liquid?
daily: Is it used every day?
children: Is it mainly for children?

# Other traits
sound: Does it make a sound?
light: Does it give off light?
smell: Does it have a strong smell?
dangerous: Is it dangerous?
expensive: Is it expensive?
wall: Is it attached to a wall?
pair: Does it come in pairs?

# Animals
mammal: Is it a mammal?
bird: Is it a bird?
fish: Is it a fish?
insect: Is it an insect?
reptile: Is it a reptile?
feline: Is it a feline?
rodent: Is it a rodent?
pet: Is it a pet?
wild: Is it a wild animal?
carnivore: Does it eat other animals?
eggs: Does it lay eggs?
fur: Does it have fur?
tail: Does it have a tail?
horns: Does it have horns?
hooves: Does it have hooves?
shell: Does it have a shell?
stripes: Does it have stripes?
spots: Does it have spots?
fly: Can it fly?
swim: Is it known for swimming?
jump: Is it known for jumping?
nocturnal: Is it active at night?

# Plants and food
tree: Is it a tree?
flower: Is it a flower?
leaves: Does it have leaves?
edible: Can it be eaten?
fruit: Is it a fruit?
vegetable: Is it a vegetable?
meat: Does it contain meat?
dairy: Is it a dairy product?
grain: Is it made from grain?
dessert: Is it a dessert?
breakfast: Is it a breakfast item?
sweet: Is it sweet?
sour: Is it sour?
salty: Is it salty?
cooked: Is it usually cooked?
seeds: Does it have seeds?
peel: Is it peeled before eating?
on_trees: Does it grow on trees?
underground: Is it found underground?

# Clothes and the body
worn: Can it be worn?
head: Is it on the head?
upper_body: Is it on the upper body?
lower_body: Is it below the waist?
uniform: Does it wear a uniform?
