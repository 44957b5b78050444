# Small frustrations of daily life.
classes:
  delays:
    doc: Waiting, queues and missed connections.
    is: [misfortune]
    entries:
    - value: anger 0.4, sadness 0.08, fear 0.05, valence -0.4
      any: [stuck in traffic, traffic jam, wait * hours, wait for ages, long queue, long line, flight * delay,
        flight * cancel, train * delay, train * cancel, bus be * late, bus run late, train be * late, train run late,
        waste * time, bumper to bumper, lost luggage]
    - value: anger 0.26, sadness 0.18, fear 0.16, guilt 0.08, valence -0.38
      any: [miss * bus, miss * train, miss * flight, miss * plane, miss * connection, locked out, lock <reflexive> out,
        run out of gas, run out of petrol, run out of time, running late]
    - value: anger 0.2, sadness 0.1, valence -0.26
      any: [delay, delayed, postpone, call off, rained out, sold out, congestion, tailback, roadworks, detour,
        bureaucracy]
    - value: anger 0.08, valence -0.1
      is: [association]
      any: [traffic, rush hour, commute, wait in line, late, crowded, paperwork, layover, reschedule, overtime,
        workload, on hold]
    - value: sadness 0.24, anger 0.24, surprise 0.06, valence -0.4
      any: [cancel, cancellation, cancelled, canceled]
  things-breaking:
    doc: Machines and household things that fail.
    is: [misfortune]
    entries:
    - value: anger 0.34, sadness 0.16, fear 0.06, valence -0.42
      any: [car break down, flat tire, flat tyre, computer crash, laptop crash, lose * data, lose * files,
        lose * progress, cracked screen, burst pipe, no hot water, internet be down, internet go down, wifi be down,
        wifi go down]
    - value: anger 0.24, sadness 0.1, valence -0.3
      any: [car die, puncture, jammed]
    - value: anger 0.14, sadness 0.12, fear 0.08, valence -0.26
      any: [broken, break down, leak, damaged, buffering, reboot, reinstall, start over, redo, worn out, pothole]
    - value: fear 0.16, anger 0.14, sadness 0.1, valence -0.26
      any: [stuck]
  daily-irritations:
    doc: Fines, weather, tiredness and things that keep happening.
    is: [event]
    entries:
    - value: anger 0.32, sadness 0.12, guilt 0.08, valence -0.38
      is: [misfortune]
      any: [parking ticket, speeding ticket, get * fined, get towed, car * towed, wheel clamp, unexpected bill,
        extra charge]
    - value: anger 0.24, valence -0.24
      any: [over and over again, once too often, one thing after another]
    - value: anger 0.07, valence -0.06
      is: [association]
      any: [repeatedly, last minute]
    - value: sadness 0.14, fear 0.12, anger 0.06, valence -0.24
      is: [association]
      any: [exhausted, exhaustion, overworked, drudgery, toil, sleep-deprived, no sleep, jet lag, drenched, soaked,
        soaking wet, freezing cold, sweltering, bad weather]
    - value: sadness 0.06, valence -0.07
      is: [association]
      any: [rain, rainy, drizzle, overcast, downpour, tired, hungry]
    - value: anger 0.22, sadness 0.08, valence -0.3
      any: [refuse]
    - value: anger 0.12, valence -0.12
      any: [how many times]
