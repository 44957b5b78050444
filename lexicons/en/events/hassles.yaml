# Small frustrations of daily life.
classes:
  delays:
    doc: Waiting, queues and missed connections.
    is: [misfortune]
    entries:
    - value: anger 0.4, sadness 0.08, fear 0.05, valence -0.4
      any: [stuck in traffic, traffic jam, wait for hours, wait * hours, wait forever, wait for ages, take forever,
        take ages, long wait, long queue, long line, flight * delay, flight * cancel, train * delay, train * cancel,
        bus * late, train * late, waste * time, bumper to bumper, lost luggage]
    - value: anger 0.26, sadness 0.18, fear 0.16, guilt 0.08, valence -0.38
      any: [miss * bus, miss * train, miss * flight, miss * plane, miss * connection, locked out, lock <reflexive> out,
        run out of gas, run out of petrol, run out of time, running late]
    - value: anger 0.2, sadness 0.1, valence -0.26
      any: [delay, delayed, postpone, cancel, cancellation, cancelled, canceled, call off, rained out, sold out,
        out of stock, congestion, tailback, roadworks, detour, red tape, bureaucracy, hassle, inconvenience,
        overcrowded]
    - value: anger 0.08, valence -0.1
      is: [association]
      any: [queue, traffic, rush hour, commute, wait in line, late, crowded, paperwork, layover, reschedule, overtime,
        backlog, workload, on hold]
  things-breaking:
    doc: Machines and household things that fail.
    is: [misfortune]
    entries:
    - value: anger 0.34, sadness 0.16, fear 0.06, valence -0.42
      any: [stop working, quit working, car break down, flat tire, flat tyre, "won't start", "won't turn on",
        "won't charge", "won't load", "won't connect", computer crash, laptop crash, keep crashing,
        keep freezing, keep disconnecting, internet * down, wifi * down, blue screen, lose * data, lose * files,
        lose * progress, cracked screen, burst pipe, no hot water, fall to pieces]
    - value: anger 0.24, sadness 0.1, valence -0.3
      any: [phone * die, battery * die, battery * dead, dead battery, laptop die, computer die, car die, engine die,
        phone * dead, out of order, act up, play up, conk out, on the fritz, error message, glitch, puncture, jammed]
    - value: anger 0.14, sadness 0.12, valence -0.26
      any: [broken, break down, stuck, leak, leaky, damaged, cracked, dent, lag, buffering, reboot, reinstall,
        start over, redo, worn out, pothole, downtime]
  daily-irritations:
    doc: Fines, weather, tiredness and things that keep happening.
    entries:
    - value: anger 0.32, sadness 0.12, guilt 0.08, valence -0.38
      is: [misfortune]
      any: [parking ticket, speeding ticket, get * fined, get towed, car * towed, wheel clamp, unexpected bill,
        extra charge]
    - value: anger 0.24, valence -0.24
      any: [yet again, over and over again, time and time again, for the umpteenth time, for the hundredth time,
        how many times, every single time, once too often, incessant, incessantly, last straw, one thing after another]
    - value: anger 0.07, valence -0.06
      is: [association]
      any: [constantly, repeatedly, last minute, over and over, again and again, nonstop]
    - value: sadness 0.14, anger 0.08, valence -0.24
      is: [association]
      any: [exhausted, exhaustion, overworked, drudgery, toil, sleep-deprived, no sleep, "can't sleep", jet lag,
        drenched, soaked, soaking wet, freezing cold, sweltering, bad weather, weary]
    - value: sadness 0.06, valence -0.07
      is: [association]
      any: [rain, rainy, drizzle, overcast, downpour, tired, hungry, thirsty, housework]
