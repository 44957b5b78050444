# Driving, cycling, flying and other travel.
classes:
  traffic-dangers:
    doc: What goes wrong, or nearly does, on the move.
    is: [danger]
    entries:
    - value: fear 0.34, surprise 0.1, anger 0.06, valence -0.34
      any: [<road-vehicle> * swerve, <road-vehicle> * skid, <road-vehicle> speed towards, <road-vehicle> race towards,
        <road-vehicle> head towards, wheel * come off, wheel * wobble, steering * lock, steering * fail, emergency stop]
    - value: fear 0.24, surprise 0.06, valence -0.22
      any: [blind bend, hairpin bend, hard shoulder, brake hard, brake suddenly, brake sharply, <road-vehicle> * stall,
        engine * stall, warning light, poor visibility, strong wind, high wind, hit * deer, hit * pedestrian,
        hit * cyclist, hit * tree]
    - value: fear 0.15, surprise 0.04, valence -0.1
      noun: [brake]
      verb: [overtake, sway]
      any: [steering, headlights, life jacket, handlebars]
    - value: fear 0.12, valence -0.04
      any: [at full speed, at high speed]
    - value: fear 0.12, valence -0.08
      any: [bumpy, snowdrift, gusty, crosswind, crevasse, overhang, headlong]
      verb: [reverse into]
    - value: fear 0.34, surprise 0.1, guilt 0.08, valence -0.36
      any: [hit * another car, run into the back of, go into the back of, <road-vehicle> * hit <me-or-us>,
        fall off * bike, fall off * bicycle, fall off * horse, come off * bike, come off * motorbike, boat * tip,
        boat * rock, boat * overturn, lose traction, into * path of]
    - value: fear 0.12, valence -0.06
      any: [busy road, narrow road, mountain road, winding road, fast lane, steep slope, steep hill, steep drop]
  traffic-settings:
    doc: Places and parts of a journey in which people often take fright.
    is: [association]
    entries:
    - value: fear 0.08, valence -0.02
      any: [motorway, seatbelt, scaffolding, takeoff, railway track, train track, chairlift, cable car, dinghy,
        out to sea]
      noun: [ladder, raft]
  traffic-annoyances:
    doc: What other road users and carriers do.
    is: [association]
    entries:
    - value: anger 0.22, valence -0.22
      any: [without indicating, without signalling, without signaling, beep at, sound * horn, double-park,
        traffic warden, replacement bus, splash <me-or-us>, drive away without, pull away without,
        drive past <me-or-us>, leave without <me-or-us>]
      verb: [hoot, tow]
    - value: anger 0.1, valence -0.06
      any: [parking space, parking spot, ticket inspector]
  journeys-enjoyed:
    doc: Going away and arriving.
    is: [pleasure]
    entries:
    - value: joy 0.24, interest 0.06, valence 0.3
      any: [book * trip, see the sea, see the ocean, reach the top, reach the peak, city break, weekend away,
        go on * walk, go on * hike, go on * ride, bike ride, boat trip, day trip, hot spring, hot tub, sandcastle,
        backpacking]
    - value: joy 0.11, interest 0.04, valence 0.12
      any: [mountains, surfing, scuba, pilgrimage]
      noun: [summit]
      verb: [paddle]
