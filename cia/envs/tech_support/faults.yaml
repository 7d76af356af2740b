# Faults for the tech support environment: a customer has a vague complaint and a hidden fault,
# and the agent asks questions or asks for checks, then proposes one fix.
#
# Model-labelled: a language model wrote this from general knowledge, and people have not checked it.
#
# Format (read with yaml.BaseLoader, so every scalar is text):
#   device:
#     checks:
#       check:
#         ask: the agent's question or request
#         words: comma-separated words or phrases that mark a free-form question as this check
#         replies: {key: what the customer says}; the first is a healthy device's, and the default
#     complaints:
#       what the customer first says:
#         fault: {fix: what cures it, signs: check=key for each reply that is not the default}

computer:
  checks:
    onset:
      ask: When did it start?
      words: start, begin, began, how long, since, recently, first notice
      replies:
        unsure: I cannot remember when it began.
        gradual: It got worse over months.
        update: It began after an update.
        download: It began after a free download.
    fan:
      ask: How does the fan sound?
      words: fan, noise, sound, loud, noisy, hear
      replies:
        normal: It sounds normal.
        loud: The fan is roaring.
        clicking: I hear clicking inside.
    heat:
      ask: Feel how warm the case is.
      words: warm, hot, heat, temperature, overheat, cool
      replies:
        normal: It feels cool.
        hot: It feels very hot.
    disk:
      ask: Check the free disk space.
      words: disk, space, storage, room, gigabytes
      replies:
        normal: There is plenty of space.
        full: There is hardly any space.
    memory:
      ask: How much memory is in use?
      words: memory, ram, task manager, usage
      replies:
        normal: About half is in use.
        full: Nearly all is in use.
    messages:
      ask: Do any messages pop up?
      words: message, pop up, popup, warning, error, advert, alert
      replies:
        normal: Nothing pops up.
        adverts: Adverts keep popping up.
        warning: A warning mentions my files.
    restart:
      ask: Does a restart help?
      words: restart, reboot, off and on, shut down
      replies:
        same: Restarting changes nothing.
        helps: Restarting helps for a while.
    internet:
      ask: Run an internet speed test.
      words: internet, speed test, network, wifi, connection
      replies:
        normal: The internet is fast.
        slow: The internet is crawling.
    power:
      ask: Is it different when unplugged?
      words: unplugged, plugged, battery, charger, power, mains
      replies:
        same: It is the same unplugged.
        worse: It only happens when unplugged.
    screen:
      ask: What does the screen look like?
      words: screen, display, monitor, picture, flicker
      replies:
        normal: The screen looks normal.
        flicker: The screen flickers.
        blue: The screen turns blue.
        black: The screen goes black.
    activity:
      ask: What are you doing when it happens?
      words: doing, activity, games, browsing, what time
      replies:
        any: It happens with anything I do.
        games: It happens during games.
        boot: It happens right after switching on.
        web: It happens on the web.
    movement:
      ask: Does moving it make a difference?
      words: move, bump, shake, tilt, knock, carry
      replies:
        same: Moving it changes nothing.
        worse: A small bump sets it off.
  complaints:
    My computer is slow.:
      clogged fan: {fix: blow the dust out of the vents, signs: fan=loud heat=hot onset=gradual}
      full disk: {fix: delete large files, signs: disk=full onset=gradual messages=warning}
      failing hard drive: {fix: replace the hard drive, signs: fan=clicking messages=warning activity=boot}
      worn fan bearing: {fix: fit a new fan, signs: fan=clicking heat=hot onset=gradual}
      virus infection: {fix: run a virus scan, signs: onset=download messages=adverts fan=loud internet=slow}
      bad browser extension: {fix: remove the browser extension, signs: onset=download messages=adverts activity=web}
      too many tabs: {fix: close some tabs, signs: memory=full activity=web restart=helps}
      excess startup programs: {fix: disable the startup programs, signs: activity=boot memory=full onset=gradual}
      stuck update: {fix: clear the update cache, signs: onset=update internet=slow disk=full}
      memory leak: {fix: patch the leaking program, signs: onset=update memory=full restart=helps}
    My computer keeps crashing.:
      dried thermal paste: {fix: apply fresh thermal paste, signs: heat=hot fan=loud activity=games screen=black}
      bad graphics driver: {fix: roll back the graphics driver, signs: onset=update screen=flicker activity=games}
      dying graphics card: {fix: replace the graphics card, signs: screen=flicker activity=games fan=loud heat=hot}
      loose memory stick: {fix: reseat the memory stick, signs: screen=blue movement=worse}
      aged battery: {fix: buy a new battery, signs: power=worse screen=black onset=gradual}
      loose battery connector: {fix: push the battery connector in, signs: power=worse screen=black movement=worse}
      corrupt system files: {fix: repair the system files, signs: onset=update screen=blue activity=boot messages=warning}
      loose drive cable: {fix: reconnect the drive cable, signs: screen=blue movement=worse messages=warning}
      weak power supply: {fix: fit a stronger power supply, signs: screen=black activity=games onset=gradual}
      damaged boot loader: {fix: rebuild the boot loader, signs: onset=update screen=black activity=boot messages=warning}

phone:
  checks:
    onset:
      ask: When did it start?
      words: start, begin, began, how long, since, recently, first notice
      replies:
        unsure: I cannot remember when it began.
        gradual: It got worse over months.
        update: It began after an update.
        drop: It began after I dropped it.
    heat:
      ask: Feel how warm the back is.
      words: warm, hot, heat, temperature, overheat
      replies:
        normal: It feels cool.
        hot: It feels very hot.
    charging:
      ask: How well does it charge?
      words: charge, charger, plug, cable, port
      replies:
        normal: It charges normally.
        slow: It charges very slowly.
        cuts: Charging keeps cutting out.
    usage:
      ask: What uses the most battery?
      words: usage, uses, battery, drain, apps
      replies:
        normal: Nothing stands out.
        app: One app tops the list.
        screen: The screen tops the list.
    signal:
      ask: How many signal bars do you have?
      words: signal, bars, reception, coverage
      replies:
        normal: I have full bars.
        weak: I have just one bar.
        none: The bars are all gone.
    place:
      ask: Is it the same in other places?
      words: place, where, location, elsewhere, home, outdoors
      replies:
        same: It is the same everywhere.
        home: It only happens at home.
    restart:
      ask: Does a restart help?
      words: restart, reboot, off and on, shut down
      replies:
        same: Restarting changes nothing.
        helps: Restarting helps for a while.
    body:
      ask: Look for damage on the outside.
      words: damage, crack, dent, scratch, casing
      replies:
        normal: It looks like new.
        dent: One corner is dented.
    screen:
      ask: How does the screen behave?
      words: screen, display, bright, dim, touch
      replies:
        normal: The screen behaves normally.
        lit: The screen glows brightly for ages.
    sound:
      ask: How do voices sound on calls?
      words: sound, voice, hear, audio, volume
      replies:
        normal: Voices sound clear.
        faint: I can barely hear people.
        unheard: People can barely hear me.
        choppy: Voices keep breaking up.
    headset:
      ask: Try a call with wired headphones.
      words: headphones, headset, earphones, earbuds, wired
      replies:
        same: Headphones change nothing.
        helps: Calls are fine with headphones.
    messages:
      ask: Does any warning appear?
      words: warning, message, error, alert, notification, pop up
      replies:
        normal: I see nothing unusual.
        service: A warning mentions service.
        sync: A warning mentions syncing.
  complaints:
    My phone keeps running out of power.:
      worn battery: {fix: fit a new battery, signs: onset=gradual messages=service}
      faulty power chip: {fix: have the power chip replaced, signs: heat=hot messages=service charging=slow onset=gradual}
      rogue app: {fix: uninstall the rogue app, signs: usage=app heat=hot onset=update restart=helps}
      stuck photo backup: {fix: pause the photo backup, signs: usage=app heat=hot messages=sync}
      high brightness: {fix: turn the brightness down, signs: usage=screen screen=lit heat=hot}
      disabled auto lock: {fix: shorten the screen timeout, signs: usage=screen screen=lit onset=update}
      dirty charging port: {fix: clean the charging port, signs: charging=cuts onset=gradual}
      frayed cable: {fix: buy a new cable, signs: charging=slow onset=gradual}
      bent charging pins: {fix: replace the charging socket, signs: charging=cuts messages=service}
      looping mail account: {fix: add the mail account again, signs: usage=app messages=sync onset=update restart=helps}
    My calls keep going wrong.:
      blocked earpiece: {fix: brush the earpiece clean, signs: sound=faint headset=helps onset=gradual}
      broken speaker: {fix: replace the speaker, signs: sound=faint headset=helps onset=drop body=dent}
      clogged microphone: {fix: clear the microphone hole, signs: sound=unheard headset=helps onset=gradual}
      broken microphone: {fix: replace the microphone, signs: sound=unheard headset=helps onset=drop}
      loose sim card: {fix: reseat the sim card, signs: signal=none onset=drop restart=helps messages=service}
      damaged antenna: {fix: repair the antenna, signs: signal=weak onset=drop body=dent sound=choppy}
      poor indoor coverage: {fix: switch on wifi calling, signs: signal=weak place=home sound=choppy}
      wrong carrier settings: {fix: reset the carrier settings, signs: signal=none onset=update messages=service}
      buggy modem software: {fix: install the modem patch, signs: sound=choppy onset=update restart=helps}
      weak home wifi: {fix: move closer to the router, signs: sound=choppy place=home}

printer:
  checks:
    onset:
      ask: When did it start?
      words: start, begin, began, how long, since, recently, first notice
      replies:
        unsure: I cannot remember when it began.
        gradual: It got worse over weeks.
        refill: It began after changing supplies.
        update: It began after a computer update.
    test:
      ask: Print a test page from its panel.
      words: test page, self test, panel, sample, report
      replies:
        normal: The test page is perfect.
        bad: The test page looks bad too.
        nothing: The test page never comes out.
    ink:
      ask: Check the ink levels.
      words: ink, level, cartridge, toner
      replies:
        normal: There is plenty of ink.
        low: The ink gauge shows almost nothing.
    marks:
      ask: What do the pages look like?
      words: look like, marks, streaks, smudges, faded, blurry, quality
      replies:
        normal: The pages look clean.
        faint: The pages look pale.
        streaks: The pages have stripes.
        smudges: The pages are smudged.
    colour:
      ask: Are the colours right?
      words: colour, color, shade, tint
      replies:
        normal: The colours look right.
        off: The colours look strange.
    noise:
      ask: What noise does it make?
      words: noise, sound, hear, grinding, loud
      replies:
        normal: It sounds normal.
        grinding: It makes a grinding noise.
        silent: It stays completely silent.
    light:
      ask: What is the status light doing?
      words: light, status, blink, flash, lamp
      replies:
        normal: The light is steady green.
        blinking: The light is blinking orange.
    paper:
      ask: Check the paper in the tray.
      words: paper, tray, sheet, stack, feed
      replies:
        normal: The paper is flat and neat.
        creased: The sheets are wrinkled.
    other:
      ask: Try printing from another device.
      words: another, other, phone, laptop, different
      replies:
        same: Other devices do the same.
        works: Other devices print fine.
    listed:
      ask: Does your computer show it as ready?
      words: ready, online, offline, connected, detect, listed
      replies:
        normal: It shows as ready.
        offline: It shows as offline.
    queue:
      ask: Are any jobs waiting?
      words: jobs, queue, waiting, pending
      replies:
        normal: The list is empty.
        waiting: Lots of jobs are waiting.
    restart:
      ask: Does a restart help?
      words: restart, reboot, off and on, shut down
      replies:
        same: Restarting changes nothing.
        helps: Restarting helps for a while.
  complaints:
    My printouts look bad.:
      low ink: {fix: put in a fresh cartridge, signs: test=bad ink=low marks=faint onset=gradual}
      clogged nozzles: {fix: run a nozzle cleaning cycle, signs: test=bad marks=streaks colour=off onset=gradual}
      misaligned print head: {fix: align the print head, signs: test=bad marks=streaks onset=refill}
      dirty rollers: {fix: wipe the rollers, signs: test=bad marks=smudges onset=gradual paper=creased}
      damp paper: {fix: load dry paper, signs: test=bad marks=smudges paper=creased}
      draft mode: {fix: choose a higher quality, signs: marks=faint other=works}
      wrong colour profile: {fix: reset the colour profile, signs: colour=off other=works onset=update marks=faint}
      leaking cartridge: {fix: swap the leaking cartridge, signs: test=bad marks=smudges ink=low onset=refill}
      taped cartridge vent: {fix: peel off the tape, signs: test=bad marks=faint colour=off onset=refill}
      corrupt driver: {fix: reinstall the driver, signs: marks=streaks other=works onset=update}
    My printer will not print.:
      paper jam: {fix: pull out the jammed sheet, signs: test=nothing noise=grinding light=blinking paper=creased}
      overfilled tray: {fix: take some paper out, signs: test=nothing paper=creased onset=refill}
      worn pickup roller: {fix: replace the pickup roller, signs: test=nothing noise=grinding onset=gradual}
      unseated cartridge: {fix: click the cartridge into place, signs: test=nothing light=blinking onset=refill ink=low}
      empty ink tank: {fix: refill the ink tank, signs: test=nothing light=blinking ink=low onset=gradual}
      frozen spooler: {fix: clear the print queue, signs: queue=waiting other=works noise=silent}
      loose usb cable: {fix: plug the usb cable in firmly, signs: listed=offline other=works noise=silent}
      weak wifi signal: {fix: move it nearer the router, signs: listed=offline queue=waiting restart=helps}
      wrong default printer: {fix: change the default printer, signs: other=works noise=silent}
      sleep mode bug: {fix: update the firmware, signs: listed=offline restart=helps noise=silent}

router:
  checks:
    onset:
      ask: When did it start?
      words: start, begin, began, how long, since, recently, first notice
      replies:
        unsure: I cannot remember when it began.
        gradual: It got worse over months.
        storm: It began after a storm.
        moved: It began after we moved furniture.
    lights:
      ask: What colour is the internet light?
      words: light, colour, color, blink, flash, lamp
      replies:
        normal: The light is steady green.
        red: The light turns red.
        dark: All the lights go dark.
    wired:
      ask: Try a wired connection.
      words: wired, wire, ethernet, cable, plug
      replies:
        same: It is the same when wired.
        works: It works fine when wired.
    distance:
      ask: Does standing closer help?
      words: closer, near, distance, far, room, next to
      replies:
        same: Standing closer changes nothing.
        helps: It is better up close.
    devices:
      ask: Are all your gadgets affected?
      words: gadgets, all devices, other devices, laptop, phone, affected
      replies:
        all: Everything behaves the same.
        one: Only my laptop has trouble.
    time:
      ask: What time of day is it worst?
      words: time, day, evening, night, morning, hour
      replies:
        any: It is the same all day.
        evening: It is worst in the evening.
    restart:
      ask: Does a restart help?
      words: restart, reboot, off and on, shut down
      replies:
        same: Restarting changes nothing.
        helps: Restarting helps for a while.
    heat:
      ask: Feel how warm the box is.
      words: warm, hot, heat, temperature, overheat
      replies:
        normal: It feels cool.
        hot: It feels very hot.
    neighbours:
      ask: Do your neighbours have the same trouble?
      words: neighbours, neighbors, street, area, next door
      replies:
        fine: The neighbours are fine.
        same: The neighbours complain too.
    traffic:
      ask: Check the data usage page.
      words: data, usage, traffic, bandwidth, activity
      replies:
        normal: The usage looks low.
        high: The usage looks huge.
    line:
      ask: Listen to the landline.
      words: landline, dial tone, crackle, listen, line
      replies:
        normal: The landline sounds clear.
        crackle: The landline crackles.
    bars:
      ask: How many wifi bars do you see?
      words: bars, signal, strength, reception
      replies:
        normal: I see full bars.
        weak: I see just one bar.
  complaints:
    My internet is slow.:
      crowded wifi channel: {fix: change the wifi channel, signs: wired=works time=evening neighbours=same}
      thick walls: {fix: add a range extender, signs: wired=works distance=helps bars=weak}
      hidden router: {fix: put the router in the open, signs: wired=works distance=helps bars=weak onset=moved}
      wifi intruder: {fix: change the wifi password, signs: traffic=high restart=helps}
      heavy streaming: {fix: lower the video quality, signs: traffic=high time=evening}
      provider congestion: {fix: switch to another provider, signs: time=evening neighbours=same onset=gradual}
      background backup: {fix: pause the laptop backup, signs: traffic=high devices=one}
      outdated wifi driver: {fix: update the wifi driver, signs: devices=one wired=works restart=helps}
      missing line filter: {fix: fit a line filter, signs: line=crackle onset=moved}
      corroded wall socket: {fix: replace the wall socket, signs: line=crackle onset=gradual}
    My internet keeps dropping.:
      blocked vents: {fix: clear the vents, signs: heat=hot restart=helps onset=gradual}
      failing power adapter: {fix: replace the power adapter, signs: lights=dark heat=hot onset=gradual}
      loose power plug: {fix: push the power plug in, signs: lights=dark onset=moved}
      damaged street cable: {fix: report the street cable, signs: lights=red line=crackle neighbours=same onset=storm}
      pinched modem lead: {fix: replace the modem lead, signs: lights=red line=crackle onset=moved}
      surge damage: {fix: buy a new router, signs: lights=red onset=storm heat=hot restart=helps}
      buggy firmware: {fix: install the latest firmware, signs: restart=helps wired=works}
      metal shelf interference: {fix: move it off the metal shelf, signs: wired=works distance=helps onset=moved bars=weak}
      snapped antenna: {fix: fit a new antenna, signs: wired=works distance=helps bars=weak}
      exchange outage: {fix: wait for the exchange repair, signs: lights=red neighbours=same}

television:
  checks:
    onset:
      ask: When did it start?
      words: start, begin, began, how long, since, recently, first notice
      replies:
        unsure: I cannot remember when it began.
        gradual: It got worse over months.
        storm: It began after a storm.
        cleaning: It began after I tidied up.
    picture:
      ask: Describe the picture.
      words: picture, image, screen, blurry, dark, bright
      replies:
        normal: The picture looks fine.
        blocks: The picture breaks into squares.
        dim: The picture is dim.
        lines: The picture has stripes.
    menu:
      ask: Open the menu and look at it.
      words: menu, settings page, home page, guide
      replies:
        normal: The menu looks sharp.
        bad: The menu looks bad too.
    source:
      ask: Does it happen on everything you watch?
      words: watch, source, input, channels, apps, everything
      replies:
        all: It is the same on everything.
        live: It only happens on live channels.
        box: It only happens with the box.
        apps: It only happens in apps.
    sound:
      ask: Describe the sound.
      words: sound, audio, hear, volume, noise
      replies:
        normal: The sound is clear.
        cuts: The sound cuts out.
        buzz: The sound has a buzz.
        late: The voices come late.
    cables:
      ask: Wiggle the cables at the back.
      words: wiggle, cable, lead, wire, plug
      replies:
        same: Wiggling changes nothing.
        changes: Wiggling makes it come and go.
    restart:
      ask: Does a restart help?
      words: restart, reboot, off and on, shut down
      replies:
        same: Restarting changes nothing.
        helps: Restarting helps for a while.
    weather:
      ask: Does the weather make a difference?
      words: weather, rain, wind, windy, rainy
      replies:
        same: The weather changes nothing.
        worse: It is worse in bad weather.
    time:
      ask: What time of day is it worst?
      words: time, day, evening, night, morning, hour
      replies:
        any: It is the same all day.
        evening: It is worst in the evening.
    heat:
      ask: Feel how warm the back is.
      words: warm, hot, heat, temperature, overheat
      replies:
        normal: It feels cool.
        hot: It feels very hot.
    headphones:
      ask: Try listening through headphones.
      words: headphones, headset, earphones, earbuds
      replies:
        same: Headphones change nothing.
        fine: It is fine through headphones.
    remote:
      ask: Does the remote respond quickly?
      words: remote, button, respond, press, control
      replies:
        normal: The buttons respond at once.
        slow: The buttons respond slowly.
  complaints:
    My television looks wrong.:
      misaligned aerial: {fix: point the aerial at the transmitter, signs: picture=blocks source=live onset=storm weather=worse}
      loose aerial lead: {fix: tighten the aerial lead, signs: picture=blocks source=live cables=changes onset=cleaning}
      tree blocking dish: {fix: trim the tree, signs: picture=blocks source=box weather=worse onset=gradual}
      slow internet: {fix: upgrade the internet plan, signs: picture=blocks source=apps time=evening}
      failing backlight: {fix: replace the backlight, signs: picture=dim menu=bad onset=gradual}
      eco mode: {fix: turn off eco mode, signs: picture=dim menu=bad time=evening}
      cracked panel: {fix: replace the panel, signs: picture=lines menu=bad onset=cleaning}
      damaged hdmi cable: {fix: buy a new hdmi cable, signs: picture=lines source=box cables=changes}
      burnt main board: {fix: replace the main board, signs: picture=lines menu=bad onset=storm}
      corrupt video app: {fix: reinstall the video app, signs: picture=blocks source=apps}
    My television sounds wrong.:
      blown speaker: {fix: replace the speaker, signs: sound=buzz headphones=fine onset=gradual}
      rattling back cover: {fix: tighten the cover screws, signs: sound=buzz headphones=fine onset=cleaning}
      ground loop: {fix: fit a ground loop isolator, signs: sound=buzz source=box cables=changes}
      loose optical cable: {fix: push the optical cable in, signs: sound=cuts cables=changes onset=cleaning headphones=fine}
      overheating amplifier: {fix: clear the air vents, signs: sound=cuts heat=hot onset=gradual}
      wrong audio format: {fix: set the output to stereo, signs: sound=cuts source=box}
      soundbar lag: {fix: adjust the lip sync, signs: sound=late headphones=fine}
      full app cache: {fix: empty the app cache, signs: sound=late restart=helps remote=slow}
      outdated system software: {fix: update the system software, signs: sound=cuts restart=helps remote=slow}
      failing power supply: {fix: replace the power supply, signs: sound=buzz heat=hot onset=gradual}

washing machine:
  checks:
    onset:
      ask: When did it start?
      words: start, begin, began, how long, since, recently, first notice
      replies:
        unsure: I cannot remember when it began.
        gradual: It got worse over months.
        moved: It began when it was installed.
        sudden: It began suddenly last week.
    noise:
      ask: What kind of noise does it make?
      words: noise, sound, hear, loud, noisy
      replies:
        normal: It sounds normal.
        banging: It bangs and thumps.
        grinding: It scrapes and grinds.
        humming: It hums loudly.
    stage:
      ask: At what stage does it happen?
      words: stage, cycle, phase, programme, program, point
      replies:
        any: It happens at any stage.
        fill: It happens while filling.
        spin: It happens at the spin.
        drain: It happens while emptying.
    water:
      ask: Is any water left inside afterwards?
      words: water left, inside, drain, empty, standing water
      replies:
        normal: The water is all gone.
        left: Water sits in the bottom.
    drum:
      ask: Turn the drum by hand.
      words: drum, by hand, rotate, tub
      replies:
        normal: The drum turns smoothly.
        rough: The drum feels rough to turn.
        loose: The drum feels floppy.
    shake:
      ask: Does it shake or move about?
      words: shake, move, vibrate, wobble, rock, steady
      replies:
        normal: It stays steady.
        walks: It walks across the floor.
    load:
      ask: Try it with a small load.
      words: load, small, fewer clothes, laundry, heavy
      replies:
        same: A small load changes nothing.
        helps: A small load works fine.
    smell:
      ask: Can you smell anything?
      words: smell, odour, odor, stink, burning
      replies:
        normal: It smells fine.
        burning: It smells of burning.
        musty: It smells musty.
    code:
      ask: Does the display show an error?
      words: display, error, code, warning, message, light
      replies:
        normal: The display looks normal.
        error: An error code is flashing.
    floor:
      ask: Check the floor for puddles.
      words: floor, puddle, leak, wet, drip
      replies:
        normal: The floor is dry.
        wet: There is a puddle.
    flow:
      ask: How fast does the water come in?
      words: come in, fill, flow, pressure, tap
      replies:
        normal: Water rushes in.
        slow: Water only trickles in.
    foam:
      ask: How much foam do you see?
      words: foam, suds, bubbles, soap, detergent
      replies:
        normal: I see a little foam.
        lots: Lots of foam stays behind.
  complaints:
    My washing machine is noisy.:
      worn bearings: {fix: replace the bearings, signs: noise=grinding stage=spin drum=rough onset=gradual}
      forgotten transit bolts: {fix: remove the transit bolts, signs: noise=banging shake=walks onset=moved stage=spin}
      uneven feet: {fix: level the feet, signs: shake=walks onset=moved stage=spin}
      overloaded drum: {fix: wash fewer clothes at once, signs: noise=banging shake=walks load=helps stage=spin}
      tired shock absorbers: {fix: replace the shock absorbers, signs: noise=banging shake=walks drum=loose onset=gradual}
      trapped bra wire: {fix: pull the wire out, signs: noise=grinding drum=rough onset=sudden}
      coin in pump: {fix: take the coin out, signs: noise=grinding onset=sudden}
      water hammer: {fix: fit a hammer arrestor, signs: noise=banging stage=fill}
      failing inlet valve: {fix: replace the inlet valve, signs: stage=fill onset=gradual}
      snapped spring: {fix: hook on a new spring, signs: noise=banging drum=loose onset=sudden load=helps}
    My washing machine never finishes.:
      clogged drain filter: {fix: clean the drain filter, signs: stage=drain water=left smell=musty foam=lots}
      kinked drain hose: {fix: straighten the drain hose, signs: stage=drain water=left noise=humming onset=moved}
      dead drain pump: {fix: replace the drain pump, signs: stage=drain water=left noise=humming smell=burning}
      half closed tap: {fix: open the tap fully, signs: stage=fill flow=slow onset=moved noise=humming}
      blocked inlet screen: {fix: rinse the inlet screen, signs: stage=fill flow=slow onset=gradual}
      broken drive belt: {fix: fit a new belt, signs: smell=burning onset=sudden}
      worn motor brushes: {fix: replace the motor brushes, signs: smell=burning onset=gradual code=error}
      faulty door lock: {fix: replace the door lock, signs: code=error onset=sudden}
      excess detergent: {fix: use less detergent, signs: floor=wet smell=musty water=left foam=lots}
      split sump hose: {fix: replace the sump hose, signs: floor=wet code=error onset=sudden}
