# What the reader of a headline feels at words of disasters, threats and harm to nature. The values are model-labelled.
classes:
  news-disaster:
    doc: Natural disasters and foul weather.
    is: [disaster, misfortune]
    entries:
    - value: fear 0.58, sadness 0.52, surprise 0.22, anger 0.04, valence -0.68
      any: [earthquake, tsunami, hurricane, tornado, typhoon, cyclone, twister, landslide, mudslide, avalanche]
    - value: sadness 0.56, fear 0.5, surprise 0.16, anger 0.1, disgust 0.05, valence -0.72
      any: [disaster, catastrophe, catastrophic, calamity, devastate, devastating, devastation, disastrous, ravage]
    - value: fear 0.46, sadness 0.42, surprise 0.14, anger 0.05, valence -0.58
      any: [flood, flooding, wildfire, bushfire, blaze, inferno, ablaze, fire, engulf, deluge]
    - value: fear 0.38, sadness 0.22, surprise 0.14, valence -0.42
      any: [storm, blizzard, snowstorm, aftershock, tremor, eruption, volcano, erupt, heatwave, heat wave, lightning,
        sinkhole, gale, thunderstorm]
    - value: sadness 0.42, fear 0.34, anger 0.08, surprise 0.05, valence -0.55
      any: [drought, famine, starvation, starve, malnutrition]
    - value: fear 0.4, sadness 0.26, surprise 0.14, valence -0.45
      any: [evacuate, evacuation, evacuee, emergency, flee, stranded, trapped]
      verb: [strand]
    - value: fear 0.12, sadness 0.09, surprise 0.07, valence -0.14
      any: [rain, snow, wind, freeze, freezing, icy, cold, fog, heat, monsoon, smoke, ash, weather, frigid]
    - value: fear 0.52, sadness 0.5, surprise 0.18, anger 0.05, disgust 0.02, valence -0.64
      any: [flash flood, floodwater, flood water, tidal wave, storm surge, tropical storm, ice storm, winter storm,
        dust storm, sandstorm, hailstorm, firestorm, forest fire, brush fire, house fire, temblor, rockslide, mudflow,
        lava, volcanic, natural disaster, disaster area, disaster zone, inundate, submerge, swamped, swept away,
        sweep away, wash away, washed away, buried alive, snowed in, superstorm, landfall, dam burst, levee break,
        cataclysm, torrential, conflagration, fireball]
    - value: fear 0.28, sadness 0.2, surprise 0.12, anger 0.03, valence -0.32
      any: [downpour, heavy rain, heavy snow, high wind, strong wind, rainstorm, windstorm, snowfall, sleet, cold snap,
        cold wave, deep freeze, big freeze, frost, subzero, wintry, sweltering, swelter, scorching, scorch, sear,
        parched, dry spell, bad weather, severe weather, extreme weather, stormy, gust, squall, seismic, magnitude,
        epicenter, epicentre, aftermath, levee, overflow, flame, firefighter, fireman, firemen, frostbite, hypothermia,
        heatstroke, haze, locust]
    - value: sadness 0.52, fear 0.32, anger 0.12, disgust 0.06, surprise 0.06, valence -0.58
      any: [humanitarian crisis, food crisis, food shortage, water shortage, water crisis, refugee crisis, refugee camp,
        malnourished, undernourished, emaciated, crop failure, left homeless, lose * home, uproot, exodus, displacement,
        makeshift, squalor, squalid, shantytown, marooned, adrift, cut off, without power, without water]
  news-accident:
    doc: Accidents, damage and injury.
    is: [misfortune]
    entries:
    - value: sadness 0.54, fear 0.44, surprise 0.2, anger 0.08, valence -0.66
      is: [disaster]
      any: [crash, plane crash, car crash, collision, collide, derail, derailment, capsize, wreck, shipwreck, pileup,
        stampede, accident, hit-and-run]
    - value: fear 0.52, sadness 0.38, surprise 0.26, anger 0.14, valence -0.6
      is: [disaster]
      any: [explosion, explode, blow up, detonate]
    - value: sadness 0.48, fear 0.34, anger 0.16, surprise 0.1, disgust 0.06, valence -0.58
      is: [victim]
      any: [injure, injured, injury, wound, wounded, maim, hospitalize, hospitalise, critical condition, coma, amputate]
    - value: sadness 0.42, fear 0.34, anger 0.2, surprise 0.12, disgust 0.07, valence -0.56
      is: [harm]
      any: [destroy, destruction, wipe out, ruin, raze, demolish, burn, shatter]
      verb: [torch, cripple]
    - value: sadness 0.34, fear 0.32, surprise 0.2, anger 0.06, valence -0.48
      any: [collapse, wreckage, rubble, havoc]
      verb: [sink]
    - value: sadness 0.25, fear 0.2, anger 0.12, surprise 0.08, valence -0.36
      is: [harm]
      any: [damage, harm, batter, lash, disrupt, disruption, crush, paralyze, paralyse, bite, choke, trap]
      verb: [mar]
    - value: sadness 0.45, fear 0.42, surprise 0.15, anger 0.06, valence -0.54
      any: [missing, disappear, disappearance, go missing]
    - value: fear 0.14, sadness 0.12, surprise 0.1, anger 0.08, valence -0.18
      any: [hit, smash, slash, incident, debris, jolt, punch]
      verb: [rock, rip]
    - value: anger 0.18, fear 0.14, sadness 0.12, surprise 0.12, valence -0.3
      any: [blackout, recall, mishap, gridlock]
    - value: sadness 0.54, fear 0.46, surprise 0.2, anger 0.08, disgust 0.03, valence -0.66
      any: [air crash, jet crash, bus crash, train crash, helicopter crash, copter crash, car accident, road accident,
        traffic accident, head on collision, crash into, smash into, slam into, plow into, plough into, run over,
        pile up, rollover, mine blast, mine collapse, mine accident, cave in, building collapse, bridge collapse,
        roof collapse, gas explosion, gas leak, boat * sink, ship * sink, ferry * sink, sinks, sank, sunk, sinking,
        overboard, trample, crushed, lost at sea, ill fated]
    - value: fear 0.46, surprise 0.3, sadness 0.18, anger 0.04, joy 0.04, valence -0.36
      any: [emergency landing, crash land, crash landing, run aground, aground, skid, veer, careen, turbulence,
        engine failure, midair, mid air, near collision, runaway, out of control, mayday, distress call, rupture,
        catch fire, burst into flames, derailed, topple, teeter, dangle]
    - value: sadness 0.44, fear 0.3, surprise 0.12, anger 0.1, disgust 0.06, valence -0.52
      any: [seriously injured, badly hurt, critically, life threatening, intensive care, fight for life,
        fighting for life, unconscious, comatose, paralysis, paralyzed, paralysed, brain damage, brain injury,
        head injury, amputation, disfigure, blinded, scald, impale, gored, bleed, bleeding, hemorrhage, haemorrhage,
        rushed to hospital, maimed, mangled]
    - value: sadness 0.26, fear 0.12, surprise 0.12, anger 0.04, disgust 0.02, valence -0.28
      any: [concussion, fracture, sprain, bruise, broken leg, broken arm, broken bone, torn ligament, hamstring,
        knee injury, ankle injury, dislocate, stitches, crutch, limp, ruled out, out for * season, season ending,
        injured list, disabled list, sidelined, sore, ache]
    - value: fear 0.5, surprise 0.34, sadness 0.28, anger 0.08, disgust 0.08, valence -0.52
      any: [shark attack, bear attack, dog attack, mauling, snakebite, snake bite, bitten, stung, venom, venomous,
        man eating, rabid, pit bull, stingray, killer bee, swarm]
    - value: sadness 0.42, fear 0.36, surprise 0.14, anger 0.06, disgust 0.02, valence -0.48
      any: [missing person, still missing, reported missing, feared lost, search for missing, search called off,
        unaccounted, unaccounted for, whereabouts, amber alert, without * trace, search and rescue, search party]
    - value: anger 0.2, surprise 0.14, sadness 0.13, fear 0.12, disgust 0.05, valence -0.28
      any: [power cut, power outage, power failure, breakdown, break down, snafu, mix up, mixup, grounded, traffic jam,
        congestion, logjam, bottleneck, overcrowding, overload, crumbling, safety concern, safety fear]
    - value: sadness 0.42, fear 0.34, surprise 0.14, anger 0.1, disgust 0.04, valence -0.52
      any: [crashed, wrecked, destroyed, collapsed, flooded, burned, charred remains, shattered, ravaged, damaged,
        crippled, capsized, drowned, flatten, flattened, rip through, tear through, sweep through, plunge into,
        plunge off, fall from, fall off, fall into, hit by, struck by, knock down, downed, cave collapse,
        breach * levee, buckle, uprooted]
    - value: fear 0.12, sadness 0.1, surprise 0.08, anger 0.03, disgust 0.01, valence -0.14
      any: [plane, airliner, jetliner, ferry, tanker, freighter, runway, pilot error, black box, miner, coal mine,
        mine shaft, motorist, pedestrian, speeding, passenger, cliff, ravine, crater, crack, close * road, road closure]
  news-threat:
    doc: Threats, warnings and fear.
    is: [danger]
    entries:
    - value: fear 0.45, anger 0.22, sadness 0.14, surprise 0.08, disgust 0.06, valence -0.46
      any: [threat, threaten, menace, ultimatum, retaliate, retaliation]
    - value: fear 0.52, sadness 0.36, disgust 0.26, surprise 0.2, anger 0.16, valence -0.66
      any: [horrific, nightmare]
    - value: fear 0.42, sadness 0.15, surprise 0.09, anger 0.07, valence -0.42
      any: [danger, dangerous, peril, hazard, hazardous, unsafe, endanger, jeopardy, dire, doom, doomsday, apocalypse]
    - value: fear 0.32, sadness 0.1, surprise 0.1, anger 0.08, valence -0.3
      any: [warn, warning, alert, risk, risky, beware, loom, brace, brink, vulnerable]
    - value: fear 0.36, sadness 0.3, anger 0.14, surprise 0.08, valence -0.48
      any: [crisis, chaos, meltdown, mayhem]
    - value: fear 0.28, sadness 0.16, anger 0.07, surprise 0.05, valence -0.32
      any: [haunt, uncertainty, instability]
    - value: fear 0.26, anger 0.2, sadness 0.1, surprise 0.06, valence -0.34
      any: [escalate, escalation, flare, intensify]
    - value: fear 0.14, sadness 0.08, surprise 0.06, valence -0.15
      any: [caution, uncertain, pressure, urgent, severe, serious, extreme, spread, critical, volatile, radical]
      verb: [face]
    - value: fear 0.22, surprise 0.16, sadness 0.06, valence -0.16
      any: [shark, snake, crocodile, alligator, spider, ghost, monster, vampire, zombie, beast, asteroid, hell]
    - value: fear 0.48, sadness 0.16, anger 0.14, surprise 0.1, disgust 0.05, valence -0.46
      any: [in danger, at risk, under threat, in peril, imperil, jeopardize, jeopardise, pose * threat, pose * risk,
        grave danger, dire warning, sound * alarm, raise * alarm, time bomb, powder keg, tinderbox, flashpoint,
        tipping point, point of no return, worst case, imminent, impending, looming, perilous, precarious, threatening,
        harmful, damaging, destructive, armageddon, apocalyptic, end of the world, doomed, specter, spectre,
        existential]
    - value: fear 0.5, sadness 0.18, surprise 0.12, anger 0.06, disgust 0.02, valence -0.46
      any: [live in fear]
    - value: fear 0.26, sadness 0.12, surprise 0.08, anger 0.06, disgust 0.02, valence -0.26
      any: [warning sign, wake up call, at stake, in doubt, in limbo, shaky, unprepared, unprotected, volatility,
        turbulent, upheaval, disarray, destabilize, destabilise, fallout, repercussion, lurk, stoke, spiral, mounting,
        rampant, rife, widespread, overwhelm, running out, run out, precaution, advisory, scramble, strain, strained]
    - value: fear 0.1, surprise 0.1, anger 0.07, sadness 0.07, disgust 0.02, valence -0.12
      any: [skeptic, sceptic, dilemma, unanswered, cautious, deadline, consequence, raise * question, cast * doubt,
        privacy, risk factor, uphill, crossroads]
    - value: surprise 0.3, fear 0.24, disgust 0.04, joy 0.04, sadness 0.02, valence -0.1
      any: [haunted, ghostly, poltergeist, exorcism, exorcist, demon, devil, satanic, witch, witchcraft, voodoo, curse,
        cursed, werewolf, paranormal, supernatural, occult, skeleton, skull, python, cobra, scorpion, piranha,
        tarantula, grizzly, wolf, cougar, coyote]
    - value: fear 0.4, anger 0.16, sadness 0.16, surprise 0.1, disgust 0.06, valence -0.42
      any: [threatened, warn of, warn against, ramp up * threat, show of force, flex * muscle, on alert, high stakes,
        no end in sight, get worse, worst ever, worst in, on the verge, uncontrolled, unchecked, out of hand, prey,
        prey on, fierce, ferocious, volley]
  news-environment:
    doc: Harm to the natural world.
    is: [danger]
    entries:
    - value: disgust 0.32, sadness 0.3, fear 0.28, anger 0.26, surprise 0.06, valence -0.52
      any: [pollution, pollute, polluter, smog, oil spill, spill, deforestation, whaling]
    - value: fear 0.34, sadness 0.26, anger 0.13, surprise 0.08, disgust 0.07, valence -0.38
      any: [global warming, warming, climate change, climate crisis, melt, melting]
    - value: sadness 0.44, fear 0.26, anger 0.14, surprise 0.1, valence -0.48
      any: [extinct, extinction, endangered, cull]
    - value: fear 0.12, sadness 0.08, anger 0.06, disgust 0.05, valence -0.12
      any: [climate, emission, greenhouse, carbon, pesticide, chemical, ozone, coal]
    - value: joy 0.14, surprise 0.07, valence 0.2
      any: [solar, renewable, recycle, recycling, conservation, eco-friendly, green, wildlife, nature, organic, hybrid,
        preserve]
    - value: fear 0.32, sadness 0.32, disgust 0.26, anger 0.24, surprise 0.08, valence -0.52
      any: [air pollution, water pollution, pollutant, polluted, oil slick, oil leak, chemical spill, toxic spill,
        acid rain, dead zone, plastic waste, e waste, dumping, illegal logging, logging, overfishing, habitat loss,
        ecological disaster, environmental damage, strip mining, fracking, soot, whale hunt, seal hunt, trophy hunting,
        ivory trade, bushmeat]
    - value: fear 0.38, sadness 0.28, surprise 0.14, anger 0.1, disgust 0.05, valence -0.42
      any: [sea level, rising seas, ice melt, ice cap, ice sheet, ice shelf, ozone hole, greenhouse gas, carbon dioxide,
        co2, carbon emission, climate emergency, desertification, acidification, coral bleaching, permafrost, el nino,
        warmest, hottest year, record heat, overpopulation, invasive]
    - value: sadness 0.46, fear 0.22, surprise 0.14, anger 0.1, disgust 0.05, valence -0.46
      any: [die out, die off, dying out, mass extinction, threatened species, endangered species, beached, on the brink,
        wiped out, decimate, last surviving]
    - value: joy 0.26, surprise 0.14, fear 0.02, sadness 0.02, valence 0.3
      any: [clean energy, green energy, renewable energy, solar power, solar panel, wind power, wind farm, wind turbine,
        biofuel, biodiesel, ethanol, fuel cell, energy saving, electric car, hybrid car, carbon neutral, zero emission,
        sustainable, sustainability, go green, greener, cleaner, cleanup, clean up, clean air, clean water,
        reforestation, plant * tree, sanctuary, nature reserve, national park, conserve, conservationist, restoration,
        reintroduce, biodiversity, biodegradable]
    - value: surprise 0.08, joy 0.07, fear 0.06, sadness 0.05, anger 0.02, disgust 0.01, valence 0.02
      any: [environment, environmental, environmentalist, ecosystem, habitat, glacier, iceberg, rainforest, rain forest,
        reef, coral, wetland, wilderness, polar bear, species, ocean, forest]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: fear 0.58, sadness 0.52, surprise 0.22, anger 0.04, valence -0.68
  any: [quake]
- value: fear 0.12, sadness 0.09, surprise 0.07, valence -0.14
  any: [chill]
- value: sadness 0.48, fear 0.34, anger 0.16, surprise 0.1, disgust 0.06, valence -0.58
  any: [hurt]
- value: fear 0.14, sadness 0.12, surprise 0.1, anger 0.08, valence -0.18
  any: [shake, rattle]
- value: anger 0.18, fear 0.14, sadness 0.12, surprise 0.12, valence -0.3
  any: [outage, glitch, malfunction, defect, faulty, flaw, error, bug]
- value: sadness 0.54, fear 0.46, surprise 0.2, anger 0.08, disgust 0.03, valence -0.66
  any: [train wreck]
- value: fear 0.46, surprise 0.3, sadness 0.18, anger 0.04, joy 0.04, valence -0.36
  any: [short circuit, overheat]
- value: anger 0.2, surprise 0.14, sadness 0.13, fear 0.12, disgust 0.05, valence -0.28
  any: [defective, flawed, foul up, snarl, backlog, overcrowded, downtime, dilapidated, substandard, shoddy, leaky,
    product recall]
- value: sadness 0.42, fear 0.34, surprise 0.14, anger 0.1, disgust 0.04, valence -0.52
  any: [burnt, gutted]
- value: fear 0.45, anger 0.22, sadness 0.14, surprise 0.08, disgust 0.06, valence -0.46
  any: [revenge]
- value: fear 0.55, sadness 0.18, surprise 0.1, anger 0.06, valence -0.48
  any: [fear, afraid, scare, scary, panic, frighten, terrify, terrifying, dread, fearful, chilling]
- value: fear 0.52, sadness 0.36, disgust 0.26, surprise 0.2, anger 0.16, valence -0.66
  any: [horror, horrifying, gruesome, grisly, harrowing]
- value: fear 0.42, sadness 0.15, surprise 0.09, anger 0.07, valence -0.42
  any: [alarm, alarming]
- value: fear 0.32, sadness 0.1, surprise 0.1, anger 0.08, valence -0.3
  any: [ominous]
- value: fear 0.36, sadness 0.3, anger 0.14, surprise 0.08, valence -0.48
  any: [turmoil]
- value: fear 0.28, sadness 0.16, anger 0.07, surprise 0.05, valence -0.32
  any: [concern, jitters, uneasy, unease, spook, unstable]
- value: fear 0.26, anger 0.2, sadness 0.1, surprise 0.06, valence -0.34
  any: [tension, tense, hostile, provoke, provocation]
- value: fear 0.14, sadness 0.08, surprise 0.06, valence -0.15
  any: [doubt, wary]
- value: fear 0.48, sadness 0.16, anger 0.14, surprise 0.1, disgust 0.05, valence -0.46
  any: [treacherous, sinister, menacing]
- value: fear 0.5, sadness 0.18, surprise 0.12, anger 0.06, disgust 0.02, valence -0.46
  any: [terrified, frightened, frightening, scared, fright, petrified, fear for, hysteria, paranoia, paranoid, phobia,
    alarmed, unnerve, unnerving, unsettle, unsettling, disturbing, troubling, worrying, worrisome, horrify, horrified,
    nightmarish, ghastly, macabre, fearsome, frantic, desperation]
- value: fear 0.26, sadness 0.12, surprise 0.08, anger 0.06, disgust 0.02, valence -0.26
  any: [fret, angst, apprehensive, jittery, on edge, nervousness, misgiving, qualm, red flag, fragile, wobble,
    ill prepared, pitfall, downside]
- value: fear 0.1, surprise 0.1, anger 0.07, sadness 0.07, disgust 0.02, valence -0.12
  any: [skeptical, sceptical, skepticism, scepticism, doubtful, dubious, questionable, suspicion, distrust, mistrust,
    unclear, unsure, confusion, confuse, confusing, quandary, unresolved, reluctant, hesitate, waver, tighten]
- value: surprise 0.3, fear 0.24, disgust 0.04, joy 0.04, sadness 0.02, valence -0.1
  any: [spooky, eerie, creepy]
- value: fear 0.4, anger 0.16, sadness 0.16, surprise 0.1, disgust 0.06, valence -0.42
  any: [feared]
- value: fear 0.4, sadness 0.14, anger 0.06, surprise 0.06, disgust 0.02, valence -0.36
  any: [nervous, anxious, anxiety, worry, worried]
- value: joy 0.14, surprise 0.07, valence 0.2
  any: [clean]
- value: joy 0.26, surprise 0.14, fear 0.02, sadness 0.02, valence 0.3
  any: [fuel efficient, energy efficient, pristine]
