# Accidents and their victims.
classes:
  accidents:
    doc: Crashes, blasts and mishaps.
    is: [misfortune, danger]
    entries:
    - value: fear 0.45, sadness 0.38, surprise 0.15, valence -0.7
      is: [disaster]
      any: [car crash, plane crash, air crash, train crash, car accident, road accident, traffic accident, car wreck,
        head-on collision, shipwreck, derailment, crash landing, pileup]
      noun: [pile-up]
    - value: fear 0.33, sadness 0.22, surprise 0.14, valence -0.5
      any: [accident, crash, collision, capsize, derail, run aground]
      noun: [wreck]
    - value: fear 0.28, sadness 0.18, surprise 0.06, valence -0.46
      any: [collide]
    - value: fear 0.45, sadness 0.4, surprise 0.1, valence -0.72
      any: [drown, drowning, suffocate, suffocation, asphyxiate, asphyxiation, electrocute, electrocution,
        crush * to death, burn to death, freeze to death, bleed to death]
    - value: fear 0.38, surprise 0.28, sadness 0.14, valence -0.48
      is: [disaster]
      any: [explosion, gas leak, stampede, nuclear meltdown, nuclear accident]
    - value: surprise 0.24, fear 0.14, interest 0.08, valence -0.08
      is: [disaster]
      any: [explode]
    - value: fear 0.26, sadness 0.22, surprise 0.14, valence -0.45
      any: [collapse, overturned, trample, rupture, implode]
    - value: anger 0.42, fear 0.3, sadness 0.3, disgust 0.22, valence -0.7
      is: [wrongdoing]
      any: [hit-and-run, drunk driver, drunk driving, drink driving, reckless driving, dangerous driving]
    - value: fear 0.38, surprise 0.2, valence -0.35
      any: [near miss, near collision, emergency landing, engine failure, brake failure, skid, swerve,
        spin out of control]
    - value: anger 0.14, fear 0.1, surprise 0.08, valence -0.28
      any: [blackout, power cut, power outage, gridlock, mishap]
    - value: fear 0.3, valence -0.38
      any: [death trap, deathtrap, unexploded, fire hazard]
    - value: fear 0.24, sadness 0.08, disgust 0.06, valence -0.34
      any: [flammable]
    - value: fear 0.42, sadness 0.34, surprise 0.14, valence -0.66
      any: [helicopter crash, bus crash, motorcycle accident, train derailment, mid-air collision, industrial accident,
        freak accident, building collapse, bridge collapse, mine collapse, gas explosion, man overboard, lost at sea,
        shipwrecked, fall to * death, smoke inhalation]
    - value: anger 0.16, fear 0.16, surprise 0.14, sadness 0.08, valence -0.34
      any: [fender bender, rear-ended, sideswipe, jackknife, power failure]
  casualties:
    doc: The dead, the hurt and the displaced.
    is: [victim, misfortune]
    entries:
    - value: sadness 0.48, fear 0.28, surprise 0.08, valence -0.72
      any: [death toll, fatality, casualty, body count, loss of life, body bag, feared dead, presumed dead,
        claim * lives, claim the life of]
    - value: fear 0.4, sadness 0.35, valence -0.65
      is: [danger]
      any: [fatal, fatally, mortally]
    - value: fear 0.28, sadness 0.18, surprise 0.06, valence -0.46
      is: [danger]
      any: [deadly, lethal]
    - value: sadness 0.32, fear 0.16, anger 0.14, valence -0.5
      any: [wounded, stricken, innocent victim, collateral damage]
    - value: sadness 0.27, fear 0.18, anger 0.14, valence -0.46
      any: [victim]
    - value: fear 0.42, sadness 0.28, anger 0.15, valence -0.62
      any: [hostage, prisoner of war, political prisoner, missing person, missing child]
    - value: sadness 0.28, fear 0.14, valence -0.42
      any: [evacuee, displaced, castaway, refugee camp, war-torn, slave]
    - value: disgust 0.28, fear 0.25, sadness 0.22, valence -0.52
      any: [human remains, post-mortem, coroner]
    - value: sadness 0.22, valence -0.2
      is: [association]
      any: [martyr, war memorial, half-mast, minute of silence, moment of silence, cenotaph]
    - value: sadness 0.45, fear 0.22, anger 0.14, valence -0.62
      any: [civilian casualty, murder victim, mortality, death rate, infant mortality, pronounced dead,
        fight for * life, unaccounted for, succumb]
