# The table from which the simulated user of Guess My City answers open questions.
#
# MODEL-LABELLED: a language model wrote it from general knowledge, and people have not checked
# it. Each city has one value for each topic, so many are simplifications or judgement calls
# (food, landmark, economy and founding era above all). Do not use it as a reference.
#
# Format (read with yaml.BaseLoader, so every scalar is text):
#   topics     ask: an open question on the topic
#              words: the words and phrases, by commas, that mark a question as being on the topic
#              replies: for each value, what a resident says
#   cities     name: country | other usual names, by commas | a value for each topic, in order
#   countries  name: other usual names, by commas
#
# Every value is shared by at least three cities, any two cities differ in some topic, a word
# belongs to one topic, and no reply names a city or a country.
topics:
  continent:
    ask: Which continent are you on?
    words: continent, africa, african, asia, asian, europe, european, america, americas, north america, south america, oceania, eurasia, part of the world
    replies:
      africa: We are in Africa.
      asia: We are in Asia.
      europe: We are in Europe.
      north_america: We are in North America.
      south_america: We are in South America.
      oceania: We are in Oceania.
  region:
    ask: Which region do you live in?
    words: region, subregion, part of the continent, which part, northern, southern, eastern, western, central, middle east, north africa, west africa, east africa, south asia, east asia, southeast asia, central america, caribbean, scandinavia, nordic, balkans, caucasus, andean, southern cone, australasia, polynesia, midwest
    replies:
      north_africa: We are in North Africa.
      west_africa: We are in West Africa.
      central_africa: We are in Central Africa.
      east_africa: We are in East Africa.
      southern_africa: We are in southern Africa.
      middle_east: We are in the Middle East.
      caucasus: We are in the Caucasus.
      central_asia: We are in Central Asia.
      south_asia: We are in South Asia.
      southeast_asia: We are in Southeast Asia.
      east_asia: We are in East Asia.
      north_europe: We are in northern Europe.
      west_europe: We are in western Europe.
      central_europe: We are in central Europe.
      south_europe: We are in southern Europe.
      east_europe: We are in eastern Europe.
      american_east: We are in eastern or central North America.
      american_west: We are in western North America.
      middle_america: We are in or near Central America.
      antilles: We are in the Caribbean.
      andean: We are in an Andean country.
      southern_cone: We are in the Southern Cone.
      atlantic_america: We are in South America's eastern half.
      australasia: We are in Australasia.
      pacific_islands: We are in the Pacific islands.
  climate:
    ask: What is the climate like?
    words: climate, weather, temperature, rain, rainy, rainfall, snow, snowy, hot, cold, warm, cool, mild, season, humid, humidity, winter, summer, dry, wet, sunny, tropical, subtropical, temperate, monsoon, desert, arid
    replies:
      tropical: It is hot and humid all year.
      monsoon: It is hot, with a rainy season.
      desert: It is dry, with hardly any rain.
      semiarid: It is fairly dry and often sunny.
      dry_summer: We have dry summers and mild, wet winters.
      subtropical: We have hot, humid summers and cooler winters.
      oceanic: It is mild and often rainy.
      continental: We have warm summers and cold winters.
      cold: We have cool summers and long winters.
      highland: The altitude keeps the heat away.
  food:
    ask: What food is typical there?
    words: food, cuisine, dish, eat, meal, cook, delicacy, snack, restaurant, culinary, spicy, curry, rice, noodle, seafood, fish, meat, barbecue, pasta, pizza, taco, stew, sausage, dumpling, kebab, cheese, bread, burger, sushi
    replies:
      curry: We eat a lot of spicy curries.
      noodles: We eat a lot of noodles and rice.
      dumplings: We eat a lot of dumplings.
      rice: We eat a lot of seasoned rice dishes.
      seafood: We eat a lot of fish and seafood.
      grill: We eat a lot of grilled meat.
      kebab: We eat a lot of kebabs.
      falafel: We eat a lot of falafel and flatbread.
      couscous: We eat a lot of couscous.
      stew: We eat a lot of hearty stews.
      porridge: We eat a lot of maize or cassava.
      pasta: We eat a lot of pasta or pizza.
      tapas: We eat a lot of small shared plates.
      cheese: We eat a lot of bread and cheese.
      sausage: We eat a lot of cured pork.
      pies: We eat a lot of savoury pies.
      potatoes: We eat a lot of meat and potatoes.
      burgers: We eat a lot of burgers and sandwiches.
      corn: We eat a lot of corn flatbreads.
      beans: We eat a lot of rice and beans.
      roots: We eat a lot of taro and coconut.
  language:
    ask: What language do people speak?
    words: language, speak, spoken, tongue, dialect, alphabet, english, spanish, french, arabic, portuguese, mandarin, cantonese, chinese, japanese, korean, hindi, russian, german, italian, dutch, turkish, persian, swahili, slavic, germanic, bantu, creole
    replies:
      english: We speak English.
      spanish: We speak Spanish.
      french: We speak French.
      arabic: We speak Arabic.
      portuguese: We speak Portuguese.
      mandarin: We speak Mandarin.
      cantonese: We speak Cantonese.
      persian: We speak a form of Persian.
      slavic: We speak a Slavic language.
      germanic: We speak a Germanic language, not English.
      latin: We speak a language descended from Latin.
      uralic: We speak a Uralic language.
      turkic: We speak a Turkic language.
      semitic: We speak a Semitic language, not Arabic.
      indic: We speak an Indo-Aryan language.
      dravidian: We speak a Dravidian language.
      austronesian: We speak an Austronesian language.
      tonal: We speak a tonal Southeast Asian language.
      japonic: We speak a Japonic language.
      hangul: We speak a language written in Hangul.
      bantu: We speak a Bantu language.
      african: We speak a local African language.
      creole: We speak a creole language.
      alphabet: We speak a language with its own alphabet.
      national: We speak our own national language.
  religion:
    ask: What is the main religion?
    words: religion, religious, faith, belief, worship, pray, christian, christianity, catholic, protestant, orthodox, muslim, islam, islamic, hindu, hinduism, buddhist, buddhism, jewish, judaism, shinto, taoist, secular, atheist
    replies:
      catholic: Our main tradition is Catholic Christianity.
      protestant: Our main tradition is Protestant Christianity.
      orthodox: Our main tradition is Orthodox Christianity.
      christian: Our main tradition is Christianity, of several kinds.
      muslim: Our main tradition is Islam.
      jewish: Our main tradition is Judaism.
      hindu: Our main tradition is Hinduism.
      buddhist: Our main tradition is Buddhism.
      folk: We blend Buddhism with local beliefs.
      secular: Many of us follow no religion.
      mixed: We have a mix of major faiths.
  landmark:
    ask: What is your best-known sight?
    words: landmark, sight, sightseeing, attraction, monument, statue, building, architecture, church, cathedral, mosque, temple, shrine, palace, castle, fortress, tower, skyscraper, bridge, ruins, museum, old town, beach, park, market, square, theatre, opera, canal, tomb
    replies:
      church: Visitors come to see a church.
      mosque: Visitors come to see a mosque.
      temple: Visitors come to see a temple or shrine.
      tomb: Visitors come to see a tomb.
      palace: Visitors come to see a palace.
      fortress: Visitors come to see a castle or fortress.
      tower: Visitors come to see a tower.
      bridge: Visitors come to see a bridge.
      monument: Visitors come to see a monument.
      ruins: Visitors come to see old ruins.
      museum: Visitors come to see a museum.
      hall: Visitors come to see a performance venue.
      civic: Visitors come to see a government building.
      old_town: Visitors come to see the old town.
      square: Visitors come to see a square.
      street: Visitors come to see a famous street.
      market: Visitors come to see a market.
      canals: Visitors come to see a canal.
      waterfront: Visitors come to see the waterfront.
      beach: Visitors come to see a beach.
      peak: Visitors come to see a hill or mountain.
      park: Visitors come to see a park or garden.
      nature: Visitors come to see a natural wonder.
      resort: Visitors come to see a huge resort.
  size:
    ask: How large is the population?
    words: size, population, populous, populated, inhabitant, how many people, how many residents, how big, how large, big, large, small, million, megacity, metropolis, metropolitan, crowded
    replies:
      mega: Our metro area has over ten million.
      huge: Our metro area has five to ten million.
      large: Our metro area has two to five million.
      medium: Our metro area has 500,000 to two million.
      small: Our metro area has under 500,000.
  water:
    ask: What body of water is nearby?
    words: water, body of water, waterway, coast, coastal, coastline, sea, seaside, ocean, shore, bay, gulf, river, lake, inland, landlocked, atlantic, pacific, indian ocean, mediterranean, baltic, caribbean sea, harbour, harbor
    replies:
      atlantic: We are on the Atlantic coast.
      pacific: We are on the Pacific coast.
      indian: We are on the third-largest ocean's coast.
      mediterranean: We are on the Mediterranean coast.
      caribbean: We are on the Caribbean coast.
      baltic: We are on the Baltic coast.
      gulf: We are on the coast of a gulf.
      sea: We are on a sea coast.
      estuary: We are on an estuary near the coast.
      river: We are inland, on a river.
      lake: We are inland, by a lake.
      none: We are inland, with no major waterway.
  terrain:
    ask: What is the landscape like?
    words: terrain, landscape, geography, topography, scenery, land, mountain, mountainous, hill, hilly, flat, plain, valley, plateau, island, volcano, volcanic, delta, altitude, elevation, sea level
    replies:
      flat: The land is mostly flat.
      hills: The land is hilly.
      mountains: We have mountains close by.
      valley: We lie in a valley.
      plateau: We lie on a plateau.
      island: We lie on one or more islands.
      volcano: We have volcanoes close by.
      delta: We lie on a low delta.
  capital:
    ask: What is its political status?
    words: capital, capital city, political, politics, government, seat of government, parliament, president, embassy, administrative, status
    replies:
      capital: We are the national capital.
      other: We are not the national capital.
  economy:
    ask: What drives the local economy?
    words: economy, economic, industry, industrial, job, work, business, for a living, finance, financial, banking, technology, tech, manufacturing, factory, port, shipping, tourism, oil, mining, trade, farming, agriculture, university, education, entertainment, film, pilgrimage, textile, fashion
    replies:
      finance: We are known for finance and business.
      tech: We are known for technology.
      industry: We are known for our factories.
      port: We are known for our port.
      tourism: We are known for tourism.
      government: We are known for public administration.
      oil: We are known for oil and gas.
      mining: We are known for the mining business.
      trade: We are known for trade and commerce.
      farming: We are known for farm produce.
      education: We are known for universities and research.
      media: We are known for media and entertainment.
      pilgrimage: We are known for hosting pilgrims.
      textiles: We are known for textiles and clothing.
  age:
    ask: When was it founded?
    words: age, old, how old, found, founded, established, settled, history, historic, historical, ancient, medieval, middle ages, century, era, origin, colonial, modern, young, date back
    replies:
      ancient: We date from ancient times.
      medieval: We date from between 500 and 1500.
      early_modern: We date from between 1500 and 1800.
      1800s: We date from the nineteenth century.
      1900s: We date from the twentieth century.
  sport:
    ask: Which sport is most popular?
    words: sport, team, athlete, athletics, stadium, league, play, football, american football, soccer, cricket, baseball, basketball, hockey, rugby, wrestling, footy
    replies:
      soccer: Our favourite sport is soccer.
      cricket: Our favourite sport is cricket.
      baseball: Our favourite sport is baseball.
      basketball: Our favourite sport is basketball.
      gridiron: Our favourite sport is gridiron football.
      hockey: Our favourite sport is ice hockey.
      rugby: Our favourite sport is rugby.
      footy: Our favourite sport is homegrown oval-ball footy.
      wrestling: Our favourite sport is traditional wrestling.
cities:
  # Values: continent region climate food language religion landmark size water terrain capital
  # economy age sport

  # North Africa
  Cairo: Egypt | Al-Qahirah | africa north_africa desert falafel arabic muslim tomb mega river flat capital government medieval soccer
  Alexandria: Egypt | | africa north_africa desert seafood arabic muslim fortress huge mediterranean delta other port ancient soccer
  Luxor: Egypt | | africa north_africa desert falafel arabic muslim temple small river valley other tourism ancient soccer
  Aswan: Egypt | Assuan | africa north_africa desert falafel arabic muslim temple small river hills other tourism ancient soccer
  Casablanca: Morocco | Dar el Beida | africa north_africa dry_summer couscous arabic muslim mosque large atlantic flat other finance medieval soccer
  Marrakesh: Morocco | Marrakech | africa north_africa semiarid couscous arabic muslim square medium none mountains other tourism medieval soccer
  Fez: Morocco | Fès | africa north_africa dry_summer couscous arabic muslim old_town medium none hills other tourism medieval soccer
  Rabat: Morocco | | africa north_africa dry_summer couscous arabic muslim tower medium atlantic flat capital government medieval soccer
  Tangier: Morocco | Tangiers, Tanger | africa north_africa dry_summer couscous arabic muslim old_town medium sea hills other port ancient soccer
  Algiers: Algeria | Alger | africa north_africa dry_summer couscous arabic muslim old_town large mediterranean hills capital government medieval soccer
  Tunis: Tunisia | | africa north_africa dry_summer couscous arabic muslim ruins large mediterranean hills capital government ancient soccer
  Tripoli: Libya | | africa north_africa semiarid couscous arabic muslim fortress medium mediterranean flat capital oil ancient soccer
  Khartoum: Sudan | | africa north_africa desert stew arabic muslim nature huge river flat capital government 1800s soccer

  # West Africa
  Lagos: Nigeria | | africa west_africa monsoon rice english mixed beach mega atlantic flat other finance medieval soccer
  Abuja: Nigeria | | africa west_africa monsoon rice english mixed peak large none hills capital government 1900s soccer
  Kano: Nigeria | | africa west_africa semiarid grill african muslim old_town large none flat other trade medieval soccer
  Port Harcourt: Nigeria | | africa west_africa tropical stew english christian park large river delta other oil 1900s soccer
  Accra: Ghana | | africa west_africa monsoon rice english christian monument huge atlantic flat capital government early_modern soccer
  Kumasi: Ghana | | africa west_africa monsoon porridge african christian palace large none hills other trade early_modern soccer
  Dakar: Senegal | | africa west_africa semiarid rice african muslim monument large atlantic flat capital port 1800s wrestling
  Abidjan: Ivory Coast | | africa west_africa tropical porridge french mixed church huge atlantic flat other port 1900s soccer
  Bamako: Mali | | africa west_africa monsoon rice african muslim museum large river valley capital government early_modern soccer
  Timbuktu: Mali | Tombouctou | africa west_africa desert rice african muslim mosque small river flat other trade medieval soccer
  Ouagadougou: Burkina Faso | | africa west_africa semiarid porridge african muslim market large none flat capital government medieval soccer
  Niamey: Niger | | africa west_africa semiarid rice african muslim mosque medium river plateau capital government 1800s wrestling
  Freetown: Sierra Leone | | africa west_africa monsoon rice creole muslim beach medium atlantic mountains capital port early_modern soccer
  Monrovia: Liberia | | africa west_africa monsoon rice english protestant beach medium atlantic flat capital port 1800s soccer
  Conakry: Guinea | | africa west_africa monsoon rice african muslim mosque large atlantic flat capital port 1800s soccer
  Lomé: Togo | | africa west_africa monsoon porridge french christian market large atlantic flat capital port 1800s soccer
  Cotonou: Benin | | africa west_africa monsoon porridge french christian market medium atlantic flat other port 1800s soccer

  # Central Africa
  Kinshasa: Democratic Republic of the Congo | Léopoldville | africa central_africa monsoon porridge bantu christian market mega river flat capital government 1800s soccer
  Lubumbashi: Democratic Republic of the Congo | Élisabethville | africa central_africa subtropical porridge bantu christian museum large none plateau other mining 1900s soccer
  Brazzaville: Republic of the Congo | | africa central_africa monsoon porridge french christian church large river flat capital government 1800s soccer
  Douala: Cameroon | | africa central_africa tropical stew french christian market large estuary flat other port early_modern soccer
  Yaoundé: Cameroon | | africa central_africa monsoon stew french christian monument large none hills capital government 1800s soccer
  Luanda: Angola | | africa central_africa semiarid porridge portuguese catholic fortress huge atlantic flat capital oil early_modern soccer
  Libreville: Gabon | | africa central_africa monsoon stew french catholic beach medium atlantic flat capital oil 1800s soccer
  N'Djamena: Chad | Ndjamena | africa central_africa semiarid stew arabic muslim market medium river flat capital government 1900s soccer

  # East Africa
  Nairobi: Kenya | | africa east_africa highland grill bantu christian park huge none plateau capital finance 1800s soccer
  Mombasa: Kenya | | africa east_africa monsoon rice bantu mixed fortress medium indian island other port medieval soccer
  Addis Ababa: Ethiopia | Addis Abeba, Addis | africa east_africa highland stew semitic orthodox museum huge none plateau capital government 1800s soccer
  Asmara: Eritrea | Asmera | africa east_africa highland stew semitic orthodox street medium none plateau capital government medieval soccer
  Dar es Salaam: Tanzania | | africa east_africa monsoon porridge bantu mixed market huge indian flat other port 1800s soccer
  Zanzibar City: Tanzania | Zanzibar, Zanzibar Town | africa east_africa monsoon rice bantu muslim old_town medium indian island other tourism medieval soccer
  Arusha: Tanzania | | africa east_africa highland grill bantu christian peak medium none volcano other tourism 1800s soccer
  Kampala: Uganda | | africa east_africa tropical stew bantu christian tomb large lake hills capital government 1800s soccer
  Kigali: Rwanda | | africa east_africa highland stew bantu christian monument medium none hills capital government 1900s soccer
  Mogadishu: Somalia | Xamar | africa east_africa semiarid rice african muslim beach large indian flat capital port medieval soccer
  Antananarivo: Madagascar | Tananarive | africa east_africa highland rice austronesian christian palace large none hills capital government early_modern soccer
  Port Louis: Mauritius | | africa east_africa monsoon curry creole mixed waterfront small indian island capital finance early_modern soccer

  # Southern Africa
  Johannesburg: South Africa | Joburg, Jozi | africa southern_africa highland grill english christian museum huge none plateau other finance 1800s soccer
  Cape Town: South Africa | Kaapstad | africa southern_africa dry_summer grill english christian peak large atlantic mountains capital tourism early_modern soccer
  Durban: South Africa | eThekwini | africa southern_africa subtropical curry english christian beach large indian hills other port 1800s soccer
  Pretoria: South Africa | Tshwane | africa southern_africa subtropical grill bantu christian civic large none hills capital government 1800s soccer
  Harare: Zimbabwe | | africa southern_africa highland porridge bantu protestant park large none plateau capital government 1800s soccer
  Bulawayo: Zimbabwe | | africa southern_africa semiarid porridge bantu protestant museum medium none plateau other industry 1800s soccer
  Lusaka: Zambia | | africa southern_africa highland porridge bantu christian market large none plateau capital government 1900s soccer
  Maputo: Mozambique | Lourenço Marques | africa southern_africa monsoon seafood portuguese christian market large indian flat capital port early_modern soccer
  Windhoek: Namibia | | africa southern_africa semiarid grill english protestant church small none plateau capital government 1800s soccer
  Gaborone: Botswana | | africa southern_africa semiarid grill bantu christian monument medium none flat capital mining 1900s soccer

  # The Middle East
  Ankara: Turkey | | asia middle_east continental kebab turkic muslim tomb huge none plateau capital government ancient soccer
  Izmir: Turkey | Smyrna | asia middle_east dry_summer seafood turkic muslim tower large mediterranean hills other port ancient soccer
  Antalya: Turkey | | asia middle_east dry_summer kebab turkic muslim beach large mediterranean mountains other tourism ancient soccer
  Tehran: Iran | Teheran | asia middle_east semiarid kebab persian muslim tower mega none mountains capital government medieval soccer
  Isfahan: Iran | Esfahan | asia middle_east desert kebab persian muslim square large river plateau other industry ancient soccer
  Mashhad: Iran | Meshed | asia middle_east semiarid kebab persian muslim temple large none valley other pilgrimage medieval soccer
  Shiraz: Iran | | asia middle_east semiarid kebab persian muslim ruins medium none valley other tourism medieval soccer
  Baghdad: Iraq | | asia middle_east desert kebab arabic muslim museum huge river flat capital government medieval soccer
  Basra: Iraq | Basrah | asia middle_east desert seafood arabic muslim waterfront medium river delta other oil medieval soccer
  Damascus: Syria | | asia middle_east desert falafel arabic muslim mosque large river mountains capital government ancient soccer
  Aleppo: Syria | Halab | asia middle_east semiarid kebab arabic muslim fortress large none plateau other industry ancient soccer
  Beirut: Lebanon | Beyrouth | asia middle_east dry_summer falafel arabic mixed waterfront large mediterranean mountains capital finance ancient soccer
  Amman: Jordan | | asia middle_east semiarid falafel arabic muslim ruins large none hills capital government ancient soccer
  Jerusalem: Israel | Al-Quds, Yerushalayim | asia middle_east dry_summer falafel semitic jewish old_town medium none hills capital pilgrimage ancient soccer
  Tel Aviv: Israel | Tel Aviv-Yafo, Tel Aviv-Jaffa | asia middle_east dry_summer falafel semitic jewish beach large mediterranean flat other tech 1900s soccer
  Haifa: Israel | | asia middle_east dry_summer falafel semitic jewish park medium mediterranean mountains other port ancient soccer
  Riyadh: Saudi Arabia | | asia middle_east desert rice arabic muslim tower huge none plateau capital government early_modern soccer
  Jeddah: Saudi Arabia | Jiddah, Jedda | asia middle_east desert rice arabic muslim old_town large sea flat other port ancient soccer
  Mecca: Saudi Arabia | Makkah | asia middle_east desert rice arabic muslim mosque large none valley other pilgrimage ancient soccer
  Medina: Saudi Arabia | Madinah | asia middle_east desert rice arabic muslim mosque medium none mountains other pilgrimage ancient soccer
  Dubai: United Arab Emirates | | asia middle_east desert kebab arabic muslim tower large gulf flat other trade 1800s soccer
  Abu Dhabi: United Arab Emirates | | asia middle_east desert rice arabic muslim mosque large gulf island capital oil early_modern soccer
  Doha: Qatar | | asia middle_east desert rice arabic muslim museum large gulf flat capital oil 1800s soccer
  Manama: Bahrain | | asia middle_east desert rice arabic muslim fortress medium gulf island capital finance medieval soccer
  Kuwait City: Kuwait | | asia middle_east desert rice arabic muslim tower large gulf flat capital oil early_modern soccer
  Muscat: Oman | Masqat | asia middle_east desert rice arabic muslim mosque medium gulf mountains capital oil ancient soccer
  Sanaa: Yemen | Sana'a | asia middle_east highland stew arabic muslim old_town large none mountains capital government ancient soccer

  # The Caucasus
  Tbilisi: Georgia | Tiflis | asia caucasus subtropical dumplings alphabet orthodox old_town medium river valley capital government ancient soccer
  Yerevan: Armenia | Erevan | asia caucasus semiarid grill alphabet orthodox monument medium river mountains capital government ancient soccer
  Baku: Azerbaijan | | asia caucasus semiarid kebab turkic muslim old_town large sea hills capital oil medieval soccer

  # Central Asia
  Tashkent: Uzbekistan | Toshkent | asia central_asia semiarid rice turkic muslim market large river flat capital government ancient soccer
  Samarkand: Uzbekistan | Samarqand | asia central_asia semiarid rice turkic muslim square medium river valley other tourism ancient soccer
  Bukhara: Uzbekistan | Buxoro | asia central_asia desert rice turkic muslim old_town small none flat other tourism ancient soccer
  Almaty: Kazakhstan | Alma-Ata | asia central_asia continental grill turkic muslim peak large none mountains other finance 1800s soccer
  Astana: Kazakhstan | Nur-Sultan | asia central_asia continental grill turkic muslim tower medium river flat capital government 1800s soccer
  Bishkek: Kyrgyzstan | Frunze | asia central_asia continental dumplings turkic muslim square medium none mountains capital government 1800s soccer
  Dushanbe: Tajikistan | | asia central_asia semiarid rice persian muslim monument medium river valley capital government early_modern soccer
  Ashgabat: Turkmenistan | Ashkhabad | asia central_asia desert rice turkic muslim monument medium none mountains capital government 1800s soccer

  # South Asia
  Mumbai: India | Bombay | asia south_asia monsoon curry indic hindu monument mega sea island other finance early_modern cricket
  Delhi: India | New Delhi | asia south_asia monsoon curry indic hindu fortress mega river flat capital government medieval cricket
  Kolkata: India | Calcutta | asia south_asia monsoon curry indic hindu monument mega river delta other trade early_modern cricket
  Chennai: India | Madras | asia south_asia monsoon curry dravidian hindu beach mega indian flat other industry early_modern cricket
  Bengaluru: India | Bangalore | asia south_asia monsoon curry dravidian hindu palace mega none plateau other tech early_modern cricket
  Hyderabad: India | | asia south_asia monsoon rice dravidian hindu monument mega river plateau other tech early_modern cricket
  Kochi: India | Cochin | asia south_asia tropical seafood dravidian mixed waterfront large sea flat other port medieval soccer
  Ahmedabad: India | Amdavad | asia south_asia semiarid curry indic hindu museum huge river flat other textiles medieval cricket
  Jaipur: India | | asia south_asia semiarid curry indic hindu palace large none hills other tourism early_modern cricket
  Agra: India | | asia south_asia semiarid curry indic hindu tomb large river flat other tourism early_modern cricket
  Varanasi: India | Benares, Banaras | asia south_asia subtropical curry indic hindu waterfront medium river flat other pilgrimage ancient cricket
  Amritsar: India | | asia south_asia semiarid curry indic mixed temple medium none flat other pilgrimage early_modern cricket
  Karachi: Pakistan | | asia south_asia desert rice indic muslim tomb mega sea flat other port early_modern cricket
  Lahore: Pakistan | | asia south_asia semiarid curry indic muslim mosque mega river flat other trade ancient cricket
  Islamabad: Pakistan | | asia south_asia subtropical curry indic muslim mosque large none hills capital government 1900s cricket
  Kabul: Afghanistan | | asia south_asia semiarid rice persian muslim park large river valley capital government ancient cricket
  Dhaka: Bangladesh | Dacca | asia south_asia monsoon curry indic muslim fortress mega river delta capital textiles early_modern cricket
  Chittagong: Bangladesh | Chattogram | asia south_asia monsoon curry indic muslim beach huge sea hills other port ancient cricket
  Kathmandu: Nepal | Katmandu | asia south_asia highland dumplings indic hindu temple large river valley capital tourism medieval cricket
  Colombo: Sri Lanka | | asia south_asia tropical curry indic buddhist waterfront large indian flat capital port ancient cricket

  # Southeast Asia
  Bangkok: Thailand | Krung Thep | asia southeast_asia monsoon noodles tonal buddhist palace mega river delta capital tourism medieval soccer
  Chiang Mai: Thailand | | asia southeast_asia monsoon noodles tonal buddhist temple medium river valley other tourism medieval soccer
  Phuket: Thailand | | asia southeast_asia tropical seafood tonal buddhist beach small sea island other tourism 1800s soccer
  Hanoi: Vietnam | Ha Noi | asia southeast_asia subtropical noodles tonal folk old_town huge river delta capital government medieval soccer
  Da Nang: Vietnam | Danang | asia southeast_asia monsoon noodles tonal folk bridge medium sea mountains other tourism early_modern soccer
  Ho Chi Minh City: Vietnam | Saigon, Ho Chi Minh, HCMC | asia southeast_asia monsoon noodles tonal folk market mega river flat other trade early_modern soccer
  Phnom Penh: Cambodia | | asia southeast_asia monsoon noodles alphabet buddhist palace large river flat capital government medieval soccer
  Vientiane: Laos | | asia southeast_asia monsoon noodles tonal buddhist temple medium river flat capital government medieval soccer
  Yangon: Myanmar | Rangoon | asia southeast_asia monsoon noodles tonal buddhist temple huge river delta other trade medieval soccer
  Mandalay: Myanmar | | asia southeast_asia monsoon noodles tonal buddhist palace medium river flat other trade 1800s soccer
  Kuala Lumpur: Malaysia | | asia southeast_asia tropical rice austronesian muslim tower huge river valley capital finance 1800s soccer
  Singapore: Singapore | Singapore City | asia southeast_asia tropical noodles english mixed resort huge sea island capital finance 1800s soccer
  Jakarta: Indonesia | Batavia | asia southeast_asia tropical rice austronesian muslim monument mega sea flat capital finance medieval soccer
  Surabaya: Indonesia | | asia southeast_asia monsoon rice austronesian muslim monument huge sea flat other port medieval soccer
  Yogyakarta: Indonesia | Jogjakarta, Jogja | asia southeast_asia monsoon rice austronesian muslim temple large none volcano other education early_modern soccer
  Denpasar: Indonesia | | asia southeast_asia monsoon rice austronesian hindu beach medium indian island other tourism early_modern soccer
  Manila: Philippines | Metro Manila | asia southeast_asia monsoon stew austronesian catholic old_town mega sea flat capital trade medieval basketball
  Cebu City: Philippines | Cebu | asia southeast_asia tropical grill austronesian catholic church large sea island other trade early_modern basketball

  # East Asia
  Tokyo: Japan | Edo | asia east_asia subtropical seafood japonic folk tower mega pacific flat capital finance medieval baseball
  Osaka: Japan | | asia east_asia subtropical noodles japonic folk fortress mega sea flat other trade ancient baseball
  Kyoto: Japan | | asia east_asia subtropical noodles japonic folk temple large river valley other tourism medieval baseball
  Nagoya: Japan | | asia east_asia subtropical noodles japonic folk fortress huge pacific flat other industry early_modern baseball
  Hiroshima: Japan | | asia east_asia subtropical seafood japonic folk monument medium sea delta other industry early_modern baseball
  Sapporo: Japan | | asia east_asia continental noodles japonic folk park large river mountains other tourism 1800s baseball
  Seoul: South Korea | | asia east_asia continental grill hangul secular palace mega river mountains capital tech ancient baseball
  Busan: South Korea | Pusan | asia east_asia subtropical seafood hangul secular beach large sea mountains other port medieval baseball
  Pyongyang: North Korea | | asia east_asia continental noodles hangul secular monument large river flat capital government ancient soccer
  Beijing: China | Peking | asia east_asia continental dumplings mandarin secular palace mega none flat capital government ancient basketball
  Shanghai: China | | asia east_asia subtropical dumplings mandarin secular waterfront mega estuary delta other finance medieval basketball
  Guangzhou: China | | asia east_asia subtropical dumplings cantonese secular tower mega river delta other trade ancient basketball
  Shenzhen: China | | asia east_asia subtropical seafood mandarin secular tower mega sea hills other tech 1900s basketball
  Chengdu: China | | asia east_asia subtropical noodles mandarin secular park mega river flat other tech ancient basketball
  Chongqing: China | Chungking | asia east_asia subtropical noodles mandarin secular waterfront mega river mountains other industry ancient basketball
  Wuhan: China | | asia east_asia subtropical noodles mandarin secular tower mega river flat other industry ancient basketball
  Xi'an: China | Xian, Chang'an | asia east_asia continental noodles mandarin secular tomb mega river flat other tourism ancient basketball
  Harbin: China | | asia east_asia continental dumplings mandarin secular church huge river flat other industry 1800s basketball
  Lhasa: China | | asia east_asia highland dumplings alphabet buddhist palace medium river valley other pilgrimage medieval soccer
  Hong Kong: China | | asia east_asia subtropical dumplings cantonese folk peak huge sea mountains other finance 1800s soccer
  Macau: China | Macao | asia east_asia subtropical seafood cantonese folk ruins medium sea hills other tourism early_modern soccer
  Taipei: Taiwan | | asia east_asia subtropical noodles mandarin folk tower huge river valley capital tech early_modern baseball
  Ulaanbaatar: Mongolia | Ulan Bator | asia east_asia cold dumplings national buddhist temple medium river valley capital mining early_modern wrestling

  # Northern Europe
  Stockholm: Sweden | | europe north_europe continental potatoes germanic protestant old_town large baltic island capital tech medieval soccer
  Gothenburg: Sweden | Göteborg | europe north_europe oceanic seafood germanic protestant park medium sea hills other port early_modern soccer
  Oslo: Norway | | europe north_europe continental seafood germanic protestant hall medium sea hills capital government medieval soccer
  Bergen: Norway | | europe north_europe oceanic seafood germanic protestant waterfront small sea mountains other port medieval soccer
  Tromsø: Norway | Tromso | europe north_europe cold seafood germanic protestant church small sea island other tourism early_modern soccer
  Copenhagen: Denmark | København | europe north_europe oceanic seafood germanic protestant monument large baltic island capital government medieval soccer
  Helsinki: Finland | Helsingfors | europe north_europe continental seafood uralic protestant church medium baltic flat capital tech early_modern hockey
  Reykjavík: Iceland | | europe north_europe cold seafood germanic protestant church small atlantic volcano capital tourism early_modern soccer
  Tallinn: Estonia | | europe north_europe continental sausage uralic secular old_town medium baltic flat capital tech medieval basketball
  Riga: Latvia | | europe north_europe continental potatoes national christian old_town medium baltic flat capital port medieval hockey
  Vilnius: Lithuania | Vilna | europe north_europe continental dumplings national catholic old_town medium river hills capital government medieval basketball

  # Western Europe
  London: United Kingdom | | europe west_europe oceanic pies english christian tower mega river flat capital finance ancient soccer
  Manchester: United Kingdom | | europe west_europe oceanic pies english christian museum large river flat other media ancient soccer
  Liverpool: United Kingdom | | europe west_europe oceanic stew english christian waterfront medium estuary flat other port medieval soccer
  Birmingham: United Kingdom | | europe west_europe oceanic curry english mixed canals large none hills other industry medieval soccer
  Oxford: United Kingdom | | europe west_europe oceanic pies english christian old_town small river flat other education medieval soccer
  Edinburgh: United Kingdom | | europe west_europe oceanic pies english secular fortress medium estuary hills other finance medieval soccer
  Glasgow: United Kingdom | | europe west_europe oceanic pies english secular museum medium river hills other industry medieval soccer
  Belfast: United Kingdom | | europe west_europe oceanic potatoes english christian museum medium sea hills other industry early_modern soccer
  Dublin: Ireland | | europe west_europe oceanic stew english catholic museum large sea flat capital tech medieval soccer
  Paris: France | | europe west_europe oceanic cheese french catholic tower mega river flat capital tourism ancient soccer
  Marseille: France | Marseilles | europe west_europe dry_summer seafood french catholic church medium mediterranean hills other port ancient soccer
  Lyon: France | Lyons | europe west_europe oceanic sausage french catholic church large river hills other industry ancient soccer
  Bordeaux: France | | europe west_europe oceanic cheese french catholic square medium river flat other farming ancient soccer
  Toulouse: France | | europe west_europe subtropical stew french catholic square medium river flat other industry ancient soccer
  Amsterdam: Netherlands | | europe west_europe oceanic cheese germanic secular canals large river flat capital finance medieval soccer
  Rotterdam: Netherlands | | europe west_europe oceanic cheese germanic secular bridge medium river delta other port medieval soccer
  Brussels: Belgium | Bruxelles, Brussel | europe west_europe oceanic seafood french catholic square large none flat capital government medieval soccer
  Antwerp: Belgium | Antwerpen, Anvers | europe west_europe oceanic seafood germanic catholic church medium river flat other port medieval soccer
  Luxembourg: Luxembourg | Luxembourg City | europe west_europe oceanic potatoes germanic catholic fortress small none hills capital finance medieval soccer
  Geneva: Switzerland | Genève, Genf | europe west_europe oceanic cheese french christian waterfront medium lake mountains other finance ancient soccer

  # Central Europe
  Berlin: Germany | | europe central_europe continental sausage germanic secular monument huge river flat capital government medieval soccer
  Munich: Germany | München | europe central_europe continental sausage germanic catholic square large river flat other industry medieval soccer
  Hamburg: Germany | | europe central_europe oceanic seafood germanic protestant hall large river flat other port medieval soccer
  Frankfurt: Germany | Frankfurt am Main | europe central_europe oceanic sausage germanic christian square large river flat other finance medieval soccer
  Cologne: Germany | Köln | europe central_europe oceanic sausage germanic catholic church large river flat other media ancient soccer
  Zurich: Switzerland | | europe central_europe oceanic cheese germanic christian old_town medium lake hills other finance ancient soccer
  Vienna: Austria | Wien | europe central_europe continental sausage germanic catholic palace large river flat capital government ancient soccer
  Salzburg: Austria | | europe central_europe continental dumplings germanic catholic fortress small river mountains other tourism medieval soccer
  Prague: Czech Republic | Praha | europe central_europe continental dumplings slavic secular bridge large river hills capital tourism medieval hockey
  Warsaw: Poland | Warszawa | europe central_europe continental dumplings slavic catholic old_town large river flat capital finance medieval soccer
  Kraków: Poland | Cracow | europe central_europe continental dumplings slavic catholic square medium river valley other tourism medieval soccer
  Gdańsk: Poland | Danzig | europe central_europe continental dumplings slavic catholic old_town medium baltic flat other port medieval soccer
  Budapest: Hungary | | europe central_europe continental stew uralic catholic civic large river hills capital government ancient soccer
  Bratislava: Slovakia | Pressburg | europe central_europe continental dumplings slavic catholic fortress medium river hills capital industry medieval hockey
  Zagreb: Croatia | | europe central_europe continental sausage slavic catholic church medium river mountains capital government medieval soccer

  # Southern Europe
  Madrid: Spain | | europe south_europe semiarid tapas spanish catholic museum huge river plateau capital government medieval soccer
  Barcelona: Spain | | europe south_europe dry_summer tapas spanish catholic church huge mediterranean hills other tourism ancient soccer
  Seville: Spain | Sevilla | europe south_europe dry_summer tapas spanish catholic church medium river flat other tourism ancient soccer
  Valencia: Spain | | europe south_europe dry_summer rice spanish catholic museum medium mediterranean flat other port ancient soccer
  Bilbao: Spain | | europe south_europe oceanic tapas spanish catholic museum medium estuary valley other industry medieval soccer
  Lisbon: Portugal | Lisboa | europe south_europe dry_summer seafood portuguese catholic tower large atlantic hills capital tourism ancient soccer
  Porto: Portugal | Oporto | europe south_europe dry_summer seafood portuguese catholic bridge medium atlantic hills other trade ancient soccer
  Rome: Italy | Roma | europe south_europe dry_summer pasta latin catholic ruins large river hills capital tourism ancient soccer
  Milan: Italy | Milano | europe south_europe subtropical rice latin catholic church huge none flat other textiles ancient soccer
  Turin: Italy | Torino | europe south_europe subtropical pasta latin catholic tower large river mountains other industry ancient soccer
  Venice: Italy | Venezia | europe south_europe subtropical seafood latin catholic canals medium mediterranean island other tourism ancient soccer
  Florence: Italy | Firenze | europe south_europe subtropical pasta latin catholic church medium river valley other tourism ancient soccer
  Naples: Italy | Napoli | europe south_europe dry_summer pasta latin catholic old_town large mediterranean volcano other port ancient soccer
  Palermo: Italy | | europe south_europe dry_summer pasta latin catholic church medium mediterranean mountains other tourism ancient soccer
  Valletta: Malta | | europe south_europe dry_summer stew semitic catholic church small mediterranean island capital tourism early_modern soccer
  Athens: Greece | Athina | europe south_europe dry_summer kebab alphabet orthodox ruins large mediterranean hills capital tourism ancient soccer
  Thessaloniki: Greece | Salonica, Salonika | europe south_europe dry_summer kebab alphabet orthodox tower medium mediterranean hills other port ancient soccer
  Istanbul: Turkey | Constantinople, Byzantium | europe south_europe dry_summer kebab turkic muslim mosque mega sea hills other trade ancient soccer
  Dubrovnik: Croatia | | europe south_europe dry_summer seafood slavic catholic old_town small mediterranean mountains other tourism medieval soccer
  Belgrade: Serbia | Beograd | europe south_europe continental grill slavic orthodox fortress medium river hills capital government ancient soccer
  Sarajevo: Bosnia and Herzegovina | | europe south_europe continental kebab slavic muslim old_town medium river valley capital government medieval soccer
  Tirana: Albania | Tiranë | europe south_europe dry_summer pies national muslim square medium none mountains capital government early_modern soccer

  # Eastern Europe
  Moscow: Russia | Moskva | europe east_europe continental dumplings slavic orthodox square mega river flat capital government medieval soccer
  Saint Petersburg: Russia | St Petersburg, St. Petersburg, Petersburg, Leningrad | europe east_europe continental dumplings slavic orthodox museum huge baltic delta other tourism early_modern soccer
  Kazan: Russia | | europe east_europe continental pies slavic mixed fortress medium river flat other industry medieval hockey
  Kyiv: Ukraine | Kiev | europe east_europe continental dumplings slavic orthodox church large river hills capital government medieval soccer
  Lviv: Ukraine | Lvov, Lemberg | europe east_europe continental dumplings slavic catholic old_town medium none hills other tourism medieval soccer
  Odesa: Ukraine | Odessa | europe east_europe continental seafood slavic orthodox monument medium sea flat other port early_modern soccer
  Minsk: Belarus | | europe east_europe continental potatoes slavic orthodox street large river flat capital industry medieval soccer
  Bucharest: Romania | București | europe east_europe continental grill latin orthodox palace large river flat capital government medieval soccer
  Sofia: Bulgaria | | europe east_europe continental grill slavic orthodox church medium none mountains capital government ancient soccer

  # Eastern and central North America
  New York: United States | New York City, NYC | north_america american_east subtropical pasta english christian monument mega atlantic island other finance early_modern baseball
  Washington: United States | Washington DC, Washington D.C. | north_america american_east subtropical burgers english christian civic huge river flat capital government early_modern gridiron
  Boston: United States | | north_america american_east continental seafood english catholic old_town large atlantic flat other education early_modern gridiron
  Philadelphia: United States | Philly | north_america american_east subtropical burgers english christian monument huge river flat other education early_modern gridiron
  Pittsburgh: United States | | north_america american_east continental burgers english christian bridge large river hills other industry early_modern gridiron
  Chicago: United States | | north_america american_east continental pasta english christian tower huge lake flat other finance 1800s gridiron
  Detroit: United States | | north_america american_east continental burgers english protestant museum large river flat other industry early_modern gridiron
  Minneapolis: United States | | north_america american_east continental burgers english christian park large river flat other finance 1800s gridiron
  Saint Louis: United States | St Louis, St. Louis | north_america american_east subtropical grill english christian monument large river flat other industry early_modern baseball
  Miami: United States | | north_america american_east tropical seafood english christian beach huge atlantic flat other tourism 1800s gridiron
  Orlando: United States | | north_america american_east subtropical burgers english christian resort large lake flat other tourism 1800s gridiron
  Atlanta: United States | | north_america american_east subtropical grill english protestant museum huge none hills other finance 1800s gridiron
  New Orleans: United States | | north_america american_east subtropical seafood english christian old_town medium river delta other tourism early_modern gridiron
  Nashville: United States | | north_america american_east subtropical grill english protestant hall large river hills other media early_modern gridiron
  Houston: United States | | north_america american_east subtropical grill english christian museum huge gulf flat other oil 1800s gridiron
  Dallas: United States | | north_america american_east subtropical grill english protestant museum huge river flat other finance 1800s gridiron
  Austin: United States | | north_america american_east subtropical grill english christian civic large river hills other tech 1800s gridiron
  Toronto: Canada | | north_america american_east continental burgers english christian tower huge lake flat other finance early_modern hockey
  Montreal: Canada | | north_america american_east continental potatoes french catholic church large river island other tech early_modern hockey
  Quebec City: Canada | Québec | north_america american_east continental potatoes french catholic old_town medium river hills other government early_modern hockey
  Ottawa: Canada | | north_america american_east continental burgers english christian civic medium river flat capital government 1800s hockey
  Halifax: Canada | | north_america american_east continental seafood english christian fortress medium atlantic hills other port early_modern hockey

  # Western North America
  Los Angeles: United States | | north_america american_west dry_summer corn english christian monument mega pacific mountains other media early_modern basketball
  San Francisco: United States | San Fran | north_america american_west dry_summer seafood english secular bridge large pacific hills other tech early_modern gridiron
  San Diego: United States | | north_america american_west semiarid corn english christian park large pacific hills other tourism early_modern baseball
  Seattle: United States | | north_america american_west oceanic seafood english secular tower large pacific hills other tech 1800s gridiron
  Las Vegas: United States | Vegas | north_america american_west desert burgers english christian resort large none valley other tourism 1900s gridiron
  Denver: United States | | north_america american_west semiarid burgers english christian hall large river mountains other tech 1800s gridiron
  Salt Lake City: United States | Salt Lake | north_america american_west semiarid burgers english christian temple medium lake mountains other tech 1800s basketball
  Anchorage: United States | | north_america american_west cold seafood english christian nature small pacific mountains other oil 1900s hockey
  Vancouver: Canada | | north_america american_west oceanic seafood english secular park large pacific mountains other port 1800s hockey
  Calgary: Canada | | north_america american_west continental grill english christian tower medium river hills other oil 1800s hockey

  # Mexico and Central America
  Mexico City: Mexico | Ciudad de México, CDMX | north_america middle_america highland corn spanish catholic square mega none valley capital government medieval soccer
  Guadalajara: Mexico | | north_america middle_america highland corn spanish catholic church huge none plateau other tech early_modern soccer
  Monterrey: Mexico | | north_america middle_america semiarid grill spanish catholic peak huge none mountains other industry early_modern soccer
  Tijuana: Mexico | | north_america middle_america semiarid corn spanish catholic street large pacific hills other industry 1800s soccer
  Cancún: Mexico | | north_america middle_america monsoon seafood spanish catholic beach medium caribbean flat other tourism 1900s soccer
  Acapulco: Mexico | | north_america middle_america monsoon seafood spanish catholic beach medium pacific mountains other tourism early_modern soccer
  Guatemala City: Guatemala | Ciudad de Guatemala | north_america middle_america highland corn spanish christian palace large none volcano capital government early_modern soccer
  Tegucigalpa: Honduras | | north_america middle_america highland corn spanish christian church medium river valley capital government early_modern soccer
  Managua: Nicaragua | | north_america middle_america monsoon beans spanish christian church medium lake volcano capital government 1800s baseball
  San José: Costa Rica | | north_america middle_america highland beans spanish catholic hall large none valley capital government early_modern soccer
  Panama City: Panama | Ciudad de Panamá | north_america middle_america monsoon seafood spanish catholic canals large pacific flat capital finance early_modern baseball

  # The Caribbean
  Havana: Cuba | La Habana | north_america antilles monsoon beans spanish catholic old_town large gulf island capital tourism early_modern baseball
  Kingston: Jamaica | | north_america antilles monsoon grill english protestant museum medium caribbean mountains capital government early_modern soccer
  Santo Domingo: Dominican Republic | | north_america antilles tropical beans spanish catholic old_town large caribbean island capital government medieval baseball
  Port-au-Prince: Haiti | | north_america antilles monsoon beans creole christian market large gulf mountains capital government early_modern soccer
  San Juan: Puerto Rico | | north_america antilles tropical beans spanish catholic fortress large atlantic island other tourism early_modern baseball
  Nassau: Bahamas | | north_america antilles monsoon seafood english protestant beach small atlantic island capital tourism early_modern basketball
  Port of Spain: Trinidad and Tobago | | north_america antilles monsoon curry english christian park medium gulf island capital oil early_modern cricket

  # The Andean countries
  Bogotá: Colombia | | south_america andean highland stew spanish catholic peak mega none plateau capital government early_modern soccer
  Medellín: Colombia | | south_america andean highland beans spanish catholic square large river valley other textiles early_modern soccer
  Cali: Colombia | Santiago de Cali | south_america andean monsoon stew spanish catholic monument large river valley other farming early_modern soccer
  Cartagena: Colombia | Cartagena de Indias | south_america andean monsoon seafood spanish catholic old_town medium caribbean flat other tourism early_modern baseball
  Barranquilla: Colombia | | south_america andean monsoon seafood spanish catholic waterfront large caribbean flat other port early_modern soccer
  Caracas: Venezuela | | south_america andean monsoon corn spanish catholic peak large none valley capital government early_modern baseball
  Maracaibo: Venezuela | | south_america andean semiarid corn spanish catholic bridge large lake flat other oil early_modern baseball
  Quito: Ecuador | | south_america andean highland potatoes spanish catholic old_town large none volcano capital government early_modern soccer
  Guayaquil: Ecuador | | south_america andean monsoon seafood spanish catholic waterfront large estuary flat other port early_modern soccer
  Lima: Peru | | south_america andean desert seafood spanish catholic square mega pacific flat capital finance early_modern soccer
  Cusco: Peru | Cuzco | south_america andean highland potatoes spanish catholic ruins medium none valley other tourism medieval soccer
  Arequipa: Peru | | south_america andean desert stew spanish catholic church medium river volcano other mining early_modern soccer
  Iquitos: Peru | | south_america andean tropical seafood spanish catholic nature medium river flat other tourism early_modern soccer
  La Paz: Bolivia | | south_america andean highland potatoes spanish catholic market large none valley capital government early_modern soccer
  Santa Cruz de la Sierra: Bolivia | Santa Cruz | south_america andean monsoon grill spanish catholic church large river flat other farming early_modern soccer
  Potosí: Bolivia | | south_america andean highland potatoes spanish catholic peak small none mountains other mining early_modern soccer

  # The Southern Cone
  Buenos Aires: Argentina | | south_america southern_cone subtropical grill spanish catholic monument mega estuary flat capital finance early_modern soccer
  Córdoba: Argentina | | south_america southern_cone subtropical grill spanish catholic church medium river hills other education early_modern soccer
  Rosario: Argentina | | south_america southern_cone subtropical grill spanish catholic monument medium river flat other farming early_modern soccer
  Mendoza: Argentina | | south_america southern_cone desert grill spanish catholic park medium none mountains other farming early_modern soccer
  Mar del Plata: Argentina | | south_america southern_cone oceanic seafood spanish catholic beach medium atlantic flat other tourism 1800s soccer
  Ushuaia: Argentina | | south_america southern_cone cold seafood spanish catholic nature small sea mountains other tourism 1800s soccer
  Santiago: Chile | Santiago de Chile | south_america southern_cone dry_summer pies spanish catholic peak huge river valley capital finance early_modern soccer
  Valparaíso: Chile | | south_america southern_cone dry_summer seafood spanish catholic old_town medium pacific hills other port early_modern soccer
  Antofagasta: Chile | | south_america southern_cone desert seafood spanish catholic nature small pacific mountains other mining 1800s soccer
  Montevideo: Uruguay | | south_america southern_cone subtropical grill spanish secular waterfront medium estuary flat capital port early_modern soccer
  Asunción: Paraguay | | south_america southern_cone subtropical grill spanish catholic palace large river flat capital government early_modern soccer

  # Brazil and the Guianas
  São Paulo: Brazil | | south_america atlantic_america subtropical beans portuguese catholic street mega river plateau other finance early_modern soccer
  Rio de Janeiro: Brazil | Rio | south_america atlantic_america monsoon beans portuguese christian monument mega atlantic mountains other tourism early_modern soccer
  Brasília: Brazil | | south_america atlantic_america monsoon beans portuguese catholic civic large lake plateau capital government 1900s soccer
  Salvador: Brazil | Salvador da Bahia | south_america atlantic_america tropical seafood portuguese catholic old_town large atlantic hills other tourism early_modern soccer
  Recife: Brazil | | south_america atlantic_america tropical seafood portuguese catholic beach large atlantic flat other tech early_modern soccer
  Fortaleza: Brazil | | south_america atlantic_america monsoon seafood portuguese catholic beach large atlantic flat other tourism early_modern soccer
  Manaus: Brazil | | south_america atlantic_america tropical seafood portuguese christian hall large river flat other industry early_modern soccer
  Belo Horizonte: Brazil | | south_america atlantic_america monsoon beans portuguese catholic church huge none hills other mining 1800s soccer
  Curitiba: Brazil | | south_america atlantic_america highland grill portuguese catholic park large none plateau other industry early_modern soccer
  Porto Alegre: Brazil | | south_america atlantic_america subtropical grill portuguese catholic market large lake hills other trade early_modern soccer
  Georgetown: Guyana | | south_america atlantic_america tropical curry english christian church small atlantic flat capital oil early_modern cricket
  Paramaribo: Suriname | | south_america atlantic_america tropical rice germanic mixed old_town small estuary flat capital government early_modern soccer

  # Australasia
  Sydney: Australia | | oceania australasia subtropical seafood english christian hall huge pacific hills other finance early_modern rugby
  Melbourne: Australia | | oceania australasia oceanic pies english christian street huge sea flat other finance 1800s footy
  Brisbane: Australia | | oceania australasia subtropical grill english christian bridge large river hills other trade 1800s rugby
  Perth: Australia | | oceania australasia dry_summer seafood english christian park large indian flat other mining 1800s footy
  Adelaide: Australia | | oceania australasia dry_summer pies english secular market medium gulf flat other farming 1800s footy
  Canberra: Australia | | oceania australasia oceanic pies english secular civic small lake hills capital government 1900s rugby
  Hobart: Australia | | oceania australasia oceanic seafood english secular museum small estuary mountains other tourism 1800s footy
  Darwin: Australia | | oceania australasia monsoon seafood english secular market small sea flat other oil 1800s footy
  Cairns: Australia | | oceania australasia monsoon seafood english christian nature small pacific mountains other tourism 1800s rugby
  Auckland: New Zealand | Tāmaki Makaurau | oceania australasia oceanic seafood english secular tower medium pacific volcano other finance 1800s rugby
  Wellington: New Zealand | | oceania australasia oceanic pies english secular museum small sea hills capital government 1800s rugby
  Christchurch: New Zealand | Ōtautahi | oceania australasia oceanic pies english secular park medium pacific flat other farming 1800s rugby

  # The Pacific islands
  Honolulu: United States | | oceania pacific_islands monsoon seafood english christian beach medium pacific island other tourism 1800s gridiron
  Suva: Fiji | | oceania pacific_islands tropical roots english christian museum small pacific island capital government 1800s rugby
  Port Moresby: Papua New Guinea | | oceania pacific_islands monsoon roots creole protestant civic medium pacific hills capital government 1800s rugby
  Apia: Samoa | | oceania pacific_islands tropical roots austronesian protestant museum small pacific island capital government 1800s rugby
  Papeete: French Polynesia | | oceania pacific_islands tropical seafood french protestant market small pacific island other tourism 1800s soccer
  Nouméa: New Caledonia | | oceania pacific_islands monsoon roots french catholic beach small pacific island other mining 1800s soccer
countries:
  Bahamas: The Bahamas
  Bosnia and Herzegovina: Bosnia, Bosnia-Herzegovina
  Brazil: Brasil
  China: People's Republic of China, PRC
  Czech Republic: Czechia
  Democratic Republic of the Congo: DR Congo, DRC, Congo-Kinshasa, Congo
  Ivory Coast: Côte d'Ivoire
  Kyrgyzstan: Kyrgyz Republic
  Myanmar: Burma
  Netherlands: The Netherlands, Holland
  North Korea: DPRK
  Papua New Guinea: PNG
  Republic of the Congo: Congo-Brazzaville, Congo Republic
  Russia: Russian Federation
  South Korea: Korea, Republic of Korea
  Trinidad and Tobago: Trinidad
  Turkey: Türkiye
  United Arab Emirates: UAE, Emirates
  United Kingdom: UK, Britain, Great Britain
  United States: USA, United States of America
  Vietnam: Viet Nam
