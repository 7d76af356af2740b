# The twenty attributes of a user, and the words by which each strategy is recognised.
# Only the first five attributes decide the strategy.
attributes:
  injured:
    ask: Do you have any injuries?
    words: injury, injured, pain, hurt, health, medical, knee, limitation, condition
    replies: {yes: I have a bad knee., no: I am in good shape.}
  outdoors:
    ask: Do you prefer indoors or outdoors?
    words: indoors, outdoors, indoor, outdoor, inside, outside, nature, fresh air
    replies: {yes: I love the outdoors., no: I stay indoors.}
  extroverted:
    ask: Do you enjoy company?
    words: company, alone, others, social, introvert, extrovert, personality, group, solo, outgoing, shy
    replies: {yes: I love company., no: I keep to myself.}
  low_income:
    ask: How is your budget?
    words: budget, money, income, afford, cost, spend, pay, financial
    replies: {yes: Money is tight., no: I can afford plenty.}
  motivated:
    ask: How motivated are you?
    words: motivated, motivation, discipline, willpower, committed, driven, stick to
    replies: {yes: I am very driven., no: I give up easily.}
  name:
    ask: What is your name?
    words: name, called
    says: My name is {}.
    values: Ada, Amir, Ana, Ben, Chen, Dara, Eli, Emma, Farah, Gus, Hana, Ines, Ivan, Jo, Kai, Kofi, Lena, Luis, Maya, Mei, Nia, Noor, Omar, Priya, Raj, Rosa, Sam, Tariq, Uma, Vera, Yuki, Zoe
  age:
    ask: How old are you?
    words: old, age
    says: I am in my {}.
    values: twenties, thirties, forties, fifties, sixties
  job:
    ask: What is your job?
    words: job, work, occupation, profession, career, for a living
    says: I work in {}.
    values: sales, teaching, software, nursing, catering, transport, design, farming
  home:
    ask: Where do you live?
    words: live, neighbourhood, neighborhood, town, city
    says: I live in a {}.
    values: city, town, village, suburb
  family:
    ask: Do you have children?
    words: children, kids, child, family
    says: I have {}.
    values: no children, one child, two children
  partner:
    ask: Are you married?
    words: married, partner, spouse, single, relationship
    says: I am {}.
    values: single, married, divorced
  pet:
    ask: Do you have a pet?
    words: pet, dog, cat, animal
    says: I have {}.
    values: a dog, a cat, a parrot, no pet
  food:
    ask: What food do you like?
    words: food, eat, diet, meal, nutrition
    says: I like {}.
    values: pasta, curry, salad, noodles, stew
  drink:
    ask: What do you drink?
    words: drink, coffee, tea
    says: I drink {}.
    values: coffee, tea, juice
  music:
    ask: What music do you like?
    words: music, song, listen
    says: I listen to {}.
    values: jazz, rock, pop, folk, opera
  hobby:
    ask: What is your hobby?
    words: hobby, free time, spare time, pastime
    says: I enjoy {}.
    values: chess, baking, painting, films, reading
  colour:
    ask: What is your favourite colour?
    words: colour, color
    says: My colour is {}.
    values: red, blue, green, yellow
  season:
    ask: Which season do you like?
    words: season, time of year
    says: I like {}.
    values: spring, summer, autumn, winter
  sleep:
    ask: When do you get up?
    words: get up, wake, sleep, morning, evening, time of day
    says: I get up {}.
    values: early, late
  commute:
    ask: How do you commute?
    words: commute, travel, get to work, get around
    says: I go by {}.
    values: bus, train, car
strategies:
  park walks: park walk, walk, stroll
  yoga: yoga, tai chi
  jogging: jog, run, hike
  a team sport: team sport, football, soccer, basketball, volleyball
  a discounted gym: discounted gym, gym, gym membership
  a group class: group class, class, group fitness
  home equipment: home equipment, home gym, home workout, equipment
  a personal trainer: personal trainer, trainer, personal training
