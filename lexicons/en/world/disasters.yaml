# Disasters and weather.
classes:
  catastrophe:
    doc: Disaster in general.
    is: [disaster, misfortune]
    entries:
    - value: sadness 0.42, fear 0.38, surprise 0.15, valence -0.72
      any: [disaster, catastrophe, catastrophic, calamity, calamitous, cataclysm, cataclysmic, natural disaster,
        devastation]
    - value: sadness 0.58, fear 0.2, surprise 0.12, valence -0.75
      any: [tragedy]
    - value: fear 0.42, sadness 0.2, surprise 0.1, valence -0.58
      is: [danger]
      any: [apocalypse, apocalyptic, armageddon, doomsday, state of emergency]
    - value: fear 0.32, sadness 0.14, surprise 0.1, valence -0.45
      is: [danger]
      any: [evacuate, evacuation, mayday, distress call, red alert]
    - value: fear 0.28, sadness 0.18, surprise 0.06, valence -0.46
      is: [danger]
      any: [crisis]
    - value: sadness 0.28, fear 0.25, anger 0.12, valence -0.55
      is: [harm]
      any: [destruction, ravage, wreak havoc, havoc]
    - value: sadness 0.2, fear 0.12, valence -0.35
      any: [rubble, wreckage, debris, aftermath, disaster area, uninhabitable]
    - value: fear 0.38, sadness 0.34, surprise 0.08, valence -0.62
      any: [humanitarian crisis, refugee crisis, disaster zone, disaster strike, scourge, ruination, mass casualty,
        ground zero]
  natural-hazards:
    doc: Earthquakes, floods, fires and great storms.
    is: [disaster, danger]
    entries:
    - value: fear 0.52, sadness 0.28, surprise 0.2, valence -0.65
      any: [earthquake, quake, tsunami, tidal wave, tornado, hurricane, typhoon, cyclone, twister]
    - value: fear 0.42, sadness 0.25, surprise 0.15, valence -0.58
      any: [landslide, mudslide, rockslide, avalanche, flash flood, storm surge, aftershock, volcanic eruption,
        sinkhole]
    - value: fear 0.28, sadness 0.22, surprise 0.08, valence -0.46
      any: [flood, flooding, floodwater, deluge, inundation]
    - value: fear 0.45, sadness 0.28, surprise 0.12, valence -0.62
      any: [wildfire, bushfire, forest fire, house fire, inferno, conflagration, burn down, go up in flames,
        fire break out]
    - value: fear 0.26, sadness 0.1, surprise 0.1, valence -0.32
      any: [ablaze, fireball, engulf, eruption, tremor, charred, smoulder, smolder]
      noun: [blaze]
    - value: sadness 0.3, fear 0.24, valence -0.52
      any: [drought, crop failure, blight, pestilence, dust bowl]
    - value: fear 0.12, surprise 0.06, interest 0.06, valence -0.1
      is: [association]
      any: [volcano, volcanic, lava, erupt, seismic, epicentre, epicenter]
    - value: fear 0.38, sadness 0.16, surprise 0.12, valence -0.5
      any: [superstorm, tropical storm, tornado warning, flood warning, storm warning, funnel cloud, waterspout,
        rogue wave, rockfall, mudflow, lava flow, ash cloud, dust storm, burst * banks, dam burst]
  weather:
    doc: Everyday weather, foul and fair.
    is: [association]
    entries:
    - value: fear 0.26, surprise 0.06, sadness 0.05, valence -0.28
      is: [danger]
      any: [storm, blizzard, snowstorm, hailstorm, sandstorm, ice storm, squall, lightning strike, whiteout]
    - value: fear 0.15, surprise 0.06, valence -0.12
      any: [torrential, monsoon, gust]
    - value: fear 0.1, sadness 0.08, anger 0.06, valence -0.24
      any: [heatwave, heat wave, cold snap, scorching, sleet, hailstone, subzero, muggy]
    - value: sadness 0.07, valence -0.1
      any: [sunless, slush]
    - value: joy 0.18, valence 0.32
      any: [clear sky, cloudless]
    - value: fear 0.08, sadness 0.07, anger 0.05, valence -0.18
      any: [foul weather, inclement, blustery, frigid, freezing rain, snowed in, snowbound, waterlogged, parched,
        windswept, cloudburst, rainstorm, polar vortex, wind chill]
