# Topics for the education environment: a tutor teaches a school topic, and rules score which of
# its four points were taught rightly or wrongly.
#
# Model-labelled: a language model wrote this from general knowledge, and people have not checked it.
#
# Format (read with yaml.BaseLoader, so every scalar is text; lists are comma-separated):
#   topic:
#     the point's label, which the tutor is shown:
#       says: a clause with {} where the answer goes
#       about: phrases, any of which marks a sentence as being on this point
#       right: the true answer, which fills `says`, then other accepted forms
#       wrong: false answers; the first fills `says` in the wrong version
#
# A sentence teaches a point if it has an `about` phrase and a `right` phrase (wrongly, if a
# `wrong` phrase), as whole words, ignoring case and endings.

photosynthesis:
  the gas taken in:
    says: plants take in {}
    about: take in, absorb
    right: carbon dioxide, CO2
    wrong: helium, neon
  the gas given off:
    says: plants give off {}
    about: give off, release, produce
    right: oxygen, O2
    wrong: neon, chlorine
  the energy source:
    says: the energy comes from {}
    about: energy, power
    right: sunlight, sun, light
    wrong: soil, wind
  the green pigment:
    says: the green pigment is {}
    about: pigment, green
    right: chlorophyll
    wrong: melanin, keratin

the water cycle:
  what drives it:
    says: the cycle is driven by {}
    about: driven, drive, powered
    right: the sun, sunlight
    wrong: the moon, magnets
  how vapour forms:
    says: water becomes vapour by {}
    about: becomes vapour, becomes vapor, turns into vapour, dries
    right: evaporation, evaporate
    wrong: freezing, erosion
  how clouds form:
    says: clouds form by {}
    about: cloud
    right: condensation, condense
    wrong: burning, melting
  where most water is:
    says: most water is in {}
    about: most water, stored
    right: the oceans, oceans, sea
    wrong: lakes, rivers

the solar system:
  the centre:
    says: the planets orbit {}
    about: orbit, centre, center
    right: the sun
    wrong: the moon, Pluto
  the largest planet:
    says: the largest planet is {}
    about: largest, biggest
    right: Jupiter
    wrong: Mars, Venus
  the innermost planet:
    says: the innermost planet is {}
    about: innermost, closest, nearest
    right: Mercury
    wrong: Neptune, Saturn
  the red planet:
    says: the red planet is {}
    about: red
    right: Mars
    wrong: Uranus, Neptune

the moon:
  what it orbits:
    says: the moon orbits {}
    about: orbit, circles, goes around
    right: the Earth, Earth
    wrong: Mars, Venus
  why it shines:
    says: the moon shines by {}
    about: shine, glow, moonlight
    right: reflecting sunlight, reflect, sunlight
    wrong: burning gas, fire
  its pull on seas:
    says: its pull causes {}
    about: pull, gravity
    right: tides
    wrong: seasons, rainbows
  the first visitor:
    says: the first visitor was {}
    about: first, visitor
    right: Neil Armstrong, Armstrong
    wrong: Yuri Gagarin, Gagarin, Galileo

atoms:
  the positive particle:
    says: the positive particle is the {}
    about: positive
    right: proton
    wrong: electron, neutron
  the negative particle:
    says: the negative particle is the {}
    about: negative
    right: electron
    wrong: proton, neutron
  the neutral particle:
    says: the neutral particle is the {}
    about: neutral, uncharged
    right: neutron
    wrong: electron, proton
  the centre:
    says: the centre is called the {}
    about: centre, center, middle
    right: nucleus
    wrong: shell, membrane

states of matter:
  how ice becomes water:
    says: ice becomes water by {}
    about: ice becomes, ice turns, solid to liquid
    right: melting
    wrong: freezing, condensing
  water's boiling point:
    says: water boils at {} Celsius
    about: boil
    right: 100, one hundred, a hundred
    wrong: 50, fifty
  what keeps its shape:
    says: a {} keeps its shape
    about: shape
    right: solid
    wrong: gas, liquid
  what compresses easily:
    says: a {} is easy to compress
    about: compress, squeeze, squash
    right: gas
    wrong: solid, liquid

electricity:
  the unit of current:
    says: current is measured in {}
    about: current
    right: amps, amperes
    wrong: metres, litres
  the unit of resistance:
    says: resistance is measured in {}
    about: resistance
    right: ohms
    wrong: grams, watts
  a good conductor:
    says: "{} is a good conductor"
    about: conductor, conduct
    right: copper, silver, metal
    wrong: rubber, wood
  what moves in wires:
    says: wires carry moving {}
    about: wire
    right: electrons
    wrong: neutrons, bubbles

forces:
  their unit:
    says: force is measured in {}
    about: measured, unit
    right: newtons
    wrong: litres, volts
  why things fall:
    says: things fall because of {}
    about: fall, drop
    right: gravity
    wrong: magnetism, friction
  what slows sliding:
    says: sliding is slowed by {}
    about: sliding, slow
    right: friction
    wrong: light, colour
  why boats float:
    says: boats float because of {}
    about: float, boat
    right: buoyancy, upthrust
    wrong: magnetism, electricity

light:
  its path:
    says: light travels in {}
    about: travel, path
    right: straight lines, straight
    wrong: spirals, circles
  what mirrors do:
    says: mirrors {} light
    about: mirror
    right: reflect, bounce
    wrong: create, freeze
  what prisms make:
    says: a prism splits light into {}
    about: prism, split
    right: colours, colors, spectrum, rainbow
    wrong: sounds, atoms
  what causes shadows:
    says: shadows form when light is {}
    about: shadow
    right: blocked, stopped
    wrong: heated, doubled

sound:
  its cause:
    says: sound is caused by {}
    about: caused, comes from
    right: vibrations, vibrate
    wrong: light, shadows
  the unit of loudness:
    says: loudness is measured in {}
    about: loudness, volume
    right: decibels
    wrong: litres, metres
  what sets pitch:
    says: pitch depends on {}
    about: pitch
    right: frequency
    wrong: colour, smell
  when it bounces back:
    says: a reflected sound is {}
    about: reflected, bounce
    right: an echo, echo
    wrong: an eclipse, eclipse

the heart:
  its job:
    says: the heart pumps {}
    about: pump
    right: blood
    wrong: air, food
  the number of chambers:
    says: the heart has {} chambers
    about: chamber
    right: four, 4
    wrong: six, 6, ten
  the outgoing vessels:
    says: blood leaves through {}
    about: leaves, away, outgoing
    right: arteries, aorta
    wrong: nerves, tendons
  the returning vessels:
    says: blood returns through {}
    about: return, comes back
    right: veins
    wrong: bones, nerves

digestion:
  where it starts:
    says: digestion starts in the {}
    about: start, begin
    right: mouth
    wrong: liver, lungs
  the stomach's juice:
    says: the stomach makes {}
    about: stomach
    right: acid
    wrong: blood, saliva
  where nutrients are absorbed:
    says: nutrients are absorbed in the {}
    about: nutrient, absorb
    right: small intestine, intestine
    wrong: lungs, bladder
  what makes bile:
    says: bile is made by the {}
    about: bile
    right: liver
    wrong: heart, brain

cells:
  where DNA is kept:
    says: DNA is kept in the {}
    about: DNA, genes
    right: nucleus
    wrong: wall, vacuole
  what releases energy:
    says: energy is released by {}
    about: energy, powerhouse
    right: mitochondria, mitochondrion
    wrong: ribosomes, chromosomes
  what makes proteins:
    says: proteins are made by {}
    about: protein
    right: ribosomes
    wrong: vacuoles, walls
  how to see them:
    says: we see cells with a {}
    about: see, view
    right: microscope
    wrong: telescope, compass

the skeleton:
  an adult's bone count:
    says: adults have about {} bones
    about: adult, count
    right: 206, 200, two hundred
    wrong: 900, nine hundred, fifty
  the longest bone:
    says: the longest bone is the {}
    about: longest
    right: femur, thigh
    wrong: collarbone, kneecap
  what protects the brain:
    says: the {} protects the brain
    about: brain
    right: skull, cranium
    wrong: pelvis, kneecap
  the main mineral:
    says: the main mineral is {}
    about: mineral
    right: calcium
    wrong: gold, copper

insects:
  the number of legs:
    says: insects have {} legs
    about: leg
    right: six, 6
    wrong: eight, 8, ten
  the main body parts:
    says: their bodies have {} parts
    about: parts, sections, segments
    right: three, 3
    wrong: seven, 7, five
  what caterpillars become:
    says: caterpillars become {}
    about: caterpillar
    right: butterflies, moths
    wrong: spiders, worms
  who makes honey:
    says: honey is made by {}
    about: honey
    right: bees, honeybees
    wrong: flies, beetles

mammals:
  what babies drink:
    says: baby mammals drink {}
    about: drink, baby, young
    right: milk
    wrong: nectar, sap
  their body covering:
    says: most are covered in {}
    about: covered, coat
    right: fur, hair
    wrong: feathers, shells
  the largest one:
    says: the largest is the {}
    about: largest, biggest
    right: blue whale, whale
    wrong: horse, giraffe
  the one that flies:
    says: the flying mammal is the {}
    about: fly, flies, wings
    right: bat
    wrong: eagle, owl

acids:
  their pH:
    says: acids have a pH {} seven
    about: pH
    right: below, under, less than
    wrong: above, over, more than
  their effect on litmus:
    says: acids turn litmus {}
    about: litmus
    right: red
    wrong: green, black
  their taste:
    says: acids taste {}
    about: taste
    right: sour
    wrong: sweet, salty
  what neutralises them:
    says: acids are neutralised by {}
    about: neutralise, neutralize, cancel
    right: bases, alkalis
    wrong: vinegar, lemon juice

volcanoes:
  molten rock underground:
    says: molten rock underground is {}
    about: underground, below ground
    right: magma
    wrong: coal, marble
  what flows out:
    says: "{} flows out in eruptions"
    about: flow, eruption, erupt
    right: lava
    wrong: oil, petrol
  the hollow on top:
    says: the hollow on top is the {}
    about: hollow, top, opening
    right: crater, caldera
    wrong: delta, glacier
  what buried Pompeii:
    says: Pompeii was buried by {}
    about: Pompeii
    right: Vesuvius
    wrong: Etna, Fuji

triangles:
  the sum of angles:
    says: the angles total {} degrees
    about: total, sum, add up
    right: 180, one hundred and eighty
    wrong: 360, 90, ninety
  all sides equal:
    says: three equal sides make it {}
    about: three equal, all sides, all equal
    right: equilateral
    wrong: scalene, obtuse
  two sides equal:
    says: two equal sides make it {}
    about: two equal, two sides
    right: isosceles
    wrong: scalene, circular
  opposite the right angle:
    says: the {} faces the right angle
    about: right angle, longest
    right: hypotenuse
    wrong: radius, diameter

circles:
  the distance around:
    says: the distance around is the {}
    about: around
    right: circumference, perimeter
    wrong: radius, area
  the distance across:
    says: the distance across is the {}
    about: across, width
    right: diameter
    wrong: tangent, area
  centre to edge:
    says: centre to edge is the {}
    about: to edge, to the edge, halfway
    right: radius
    wrong: tangent, arc
  a full turn:
    says: a full turn is {} degrees
    about: turn, degrees
    right: 360, three hundred and sixty
    wrong: 100, 180, ninety

fractions:
  the top number:
    says: the top number is the {}
    about: top, upper
    right: numerator
    wrong: denominator, remainder
  the bottom number:
    says: the bottom number is the {}
    about: bottom, lower
    right: denominator
    wrong: numerator, remainder
  a half in percent:
    says: a half is {} percent
    about: half
    right: fifty, 50
    wrong: twenty, 20, ten
  quarters in a whole:
    says: a whole has {} quarters
    about: quarter
    right: four, 4
    wrong: three, 3, five

prime numbers:
  the smallest one:
    says: the smallest prime is {}
    about: smallest, lowest, first
    right: two, 2
    wrong: nine, 9, zero
  how many factors:
    says: each prime has {} factors
    about: factor, divisor
    right: two, 2
    wrong: four, 4, three
  the one after seven:
    says: the prime after seven is {}
    about: after seven, after 7
    right: eleven, 11
    wrong: ten, 10, nine
  how many exist:
    says: there are {} primes
    about: there are, exist
    right: infinitely many, infinite, endless
    wrong: only fifty, finite

Roman numerals:
  the value of V:
    says: the letter V means {}
    about: V
    right: five, 5
    wrong: two, 2
  the value of X:
    says: the letter X means {}
    about: X
    right: ten, 10
    wrong: three, 3
  the value of L:
    says: the letter L means {}
    about: L
    right: fifty, 50
    wrong: twelve, 12
  the value of C:
    says: the letter C means {}
    about: C
    right: one hundred, hundred, 100
    wrong: thirty, 30

averages:
  sum divided by count:
    says: sum divided by count gives the {}
    about: sum, divided
    right: mean
    wrong: range, maximum
  the middle value:
    says: the middle value is the {}
    about: middle
    right: median
    wrong: range, maximum
  the most common value:
    says: the most common value is the {}
    about: common, frequent
    right: mode
    wrong: range, total
  largest minus smallest:
    says: largest minus smallest gives the {}
    about: minus, difference, spread
    right: range
    wrong: mode, median

cubes:
  the number of faces:
    says: a cube has {} faces
    about: face
    right: six, 6
    wrong: five, 5
  the number of edges:
    says: a cube has {} edges
    about: edge
    right: twelve, 12
    wrong: ten, 10
  the number of corners:
    says: a cube has {} corners
    about: corner, vertices
    right: eight, 8
    wrong: seven, 7
  each side's shape:
    says: each side is a {}
    about: side, shape
    right: square
    wrong: triangle, circle

ancient Egypt:
  its river:
    says: its great river was the {}
    about: river
    right: Nile
    wrong: Amazon, Thames
  its rulers:
    says: its rulers were called {}
    about: ruler, king
    right: pharaohs
    wrong: tsars, shoguns
  its writing:
    says: Egyptians wrote in {}
    about: wrote, writing, script
    right: hieroglyphs, hieroglyphics
    wrong: runes, Morse code
  its royal tombs:
    says: early royal tombs were {}
    about: tomb, buried
    right: pyramids
    wrong: castles, igloos

ancient Rome:
  its language:
    says: the Romans spoke {}
    about: spoke, speak, language
    right: Latin
    wrong: English, Russian
  its first emperor:
    says: the first emperor was {}
    about: emperor
    right: Augustus, Octavian
    wrong: Nero, Napoleon
  its great arena:
    says: gladiators fought in the {}
    about: gladiator, arena
    right: Colosseum, Coliseum
    wrong: Parthenon, Louvre
  what carried water:
    says: water was carried by {}
    about: water
    right: aqueducts
    wrong: trains, lorries

ancient Greece:
  the home of democracy:
    says: democracy began in {}
    about: democracy
    right: Athens
    wrong: Troy, London
  the chief god:
    says: the chief god was {}
    about: god
    right: Zeus
    wrong: Thor, Odin
  the Odyssey's poet:
    says: the Odyssey is credited to {}
    about: Odyssey, poet
    right: Homer
    wrong: Plato, Shakespeare
  Plato's teacher:
    says: Plato was taught by {}
    about: taught, teacher
    right: Socrates
    wrong: Caesar, Newton

the Vikings:
  their homeland:
    says: the Vikings came from {}
    about: came from, homeland
    right: Scandinavia, Norway, Denmark, Sweden
    wrong: Spain, Egypt
  their boats:
    says: they sailed in {}
    about: sail, boat
    right: longships, longboats
    wrong: steamships, gondolas
  their letters:
    says: their letters were called {}
    about: letter, wrote, alphabet
    right: runes
    wrong: hieroglyphs, kanji
  their thunder god:
    says: their thunder god was {}
    about: thunder, god
    right: Thor
    wrong: Zeus, Apollo

the French Revolution:
  the year it began:
    says: the revolution began in {}
    about: began, start, year
    right: 1789
    wrong: 1914, 1066
  the prison stormed:
    says: crowds stormed the {}
    about: storm, prison
    right: Bastille
    wrong: Kremlin, Alamo
  the king overthrown:
    says: the overthrown king was {}
    about: king
    right: Louis
    wrong: Henry, George
  who took power afterwards:
    says: "{} later took power"
    about: power, emperor
    right: Napoleon, Bonaparte
    wrong: Caesar, Churchill

the Renaissance:
  where it began:
    says: the Renaissance began in {}
    about: began, start
    right: Italy, Florence
    wrong: Norway, Russia
  the Mona Lisa's painter:
    says: "{} painted the Mona Lisa"
    about: Mona Lisa
    right: Leonardo, da Vinci
    wrong: Picasso, Monet
  the sculptor of David:
    says: "{} carved the marble David"
    about: David, sculptor, carved
    right: Michelangelo
    wrong: Rodin, Mozart
  the printing pioneer:
    says: "{} made a printing press"
    about: printing, press
    right: Gutenberg
    wrong: Edison, Darwin

continents:
  the largest:
    says: the largest continent is {}
    about: largest, biggest
    right: Asia
    wrong: Europe, Australia
  the coldest:
    says: the coldest continent is {}
    about: coldest
    right: Antarctica
    wrong: Africa, Europe
  where the Sahara is:
    says: the Sahara is in {}
    about: Sahara
    right: Africa
    wrong: Europe, Australia
  where the Alps are:
    says: the Alps are in {}
    about: Alps
    right: Europe
    wrong: Africa, South America

oceans:
  the largest:
    says: the largest ocean is the {}
    about: largest, biggest
    right: Pacific
    wrong: Arctic, Indian
  the smallest:
    says: the smallest ocean is the {}
    about: smallest
    right: Arctic
    wrong: Atlantic, Pacific
  the deepest trench:
    says: the deepest trench is the {}
    about: deepest, trench
    right: Mariana, Marianas
    wrong: Java, Puerto Rico
  how seawater tastes:
    says: seawater tastes {}
    about: taste, seawater
    right: salty, salt
    wrong: sweet, sour

maps:
  what shows distance:
    says: distance is shown by the {}
    about: distance
    right: scale
    wrong: title, compass
  what explains symbols:
    says: symbols are explained in the {}
    about: symbol
    right: key, legend
    wrong: grid, border
  what shows height:
    says: height is shown by {}
    about: height, elevation
    right: contours
    wrong: grid lines, borders
  the zero latitude line:
    says: zero latitude is the {}
    about: latitude
    right: equator
    wrong: North Pole, Arctic Circle

Japan:
  its capital:
    says: the capital is {}
    about: capital
    right: Tokyo
    wrong: Beijing, Seoul
  its highest mountain:
    says: the highest mountain is {}
    about: mountain, peak
    right: Fuji
    wrong: Everest, Etna
  its currency:
    says: the currency is the {}
    about: currency, money
    right: yen
    wrong: euro, peso
  its largest island:
    says: the largest island is {}
    about: island
    right: Honshu
    wrong: Java, Sicily

the orchestra:
  who leads it:
    says: the {} leads the orchestra
    about: lead, led, baton
    right: conductor
    wrong: drummer, usher
  the violin's family:
    says: the violin is a {} instrument
    about: violin
    right: string
    wrong: brass, woodwind
  the trumpet's family:
    says: the trumpet is a {} instrument
    about: trumpet
    right: brass
    wrong: string, percussion
  the drum's family:
    says: the drum is a {} instrument
    about: drum
    right: percussion
    wrong: woodwind, string

reading music:
  lines in a staff:
    says: a staff has {} lines
    about: staff, stave
    right: five, 5
    wrong: nine, 9, three
  what forte means:
    says: forte tells you to play {}
    about: forte
    right: loudly, loud
    wrong: softly, quietly
  what a sharp does:
    says: a sharp {} a note
    about: sharp
    right: raises, higher
    wrong: lowers, silences
  what a rest means:
    says: a rest marks {}
    about: rest
    right: silence, pause, silent
    wrong: a chord, chord, speed

parts of speech:
  naming words:
    says: "{} name things"
    about: name
    right: nouns
    wrong: verbs, adverbs
  action words:
    says: "{} express actions"
    about: action
    right: verbs
    wrong: adjectives, prepositions
  describing words:
    says: "{} describe things"
    about: describe
    right: adjectives
    wrong: conjunctions, prepositions
  joining words:
    says: "{} join clauses"
    about: join, link, connect
    right: conjunctions
    wrong: adjectives, nouns

punctuation:
  what ends a statement:
    says: a statement ends with a {}
    about: statement
    right: full stop, period
    wrong: comma, hyphen
  what shows possession:
    says: possession is shown by {}
    about: possession, ownership, belong
    right: an apostrophe, apostrophe
    wrong: a colon, colon, hyphen
  what separates list items:
    says: list items are separated by {}
    about: list, separate
    right: commas
    wrong: apostrophes, question marks
  what surrounds speech:
    says: speech goes inside {}
    about: speech, spoken
    right: quotation marks, quotes, speech marks
    wrong: hyphens, slashes

poetry:
  matching end sounds:
    says: matching end sounds are called {}
    about: end sounds, endings match
    right: rhyme
    wrong: metaphor, prose
  a sonnet's length:
    says: a sonnet has {} lines
    about: sonnet
    right: fourteen, 14
    wrong: five, 5, nine
  the haiku's homeland:
    says: the haiku comes from {}
    about: haiku
    right: Japan, Japanese
    wrong: France, Brazil
  a group of lines:
    says: a group of lines is a {}
    about: group
    right: stanza, verse
    wrong: syllable, chapter
