# Things missed, outgrown or worn away, and lives under strain.
classes:
  things-missed:
    doc: What is gone and remembered.
    is: [association]
    entries:
    - value: sadness 0.36, fear 0.08, valence -0.34
      any: [wish * be still here, wish * be still alive, never get to meet, never get to see, not get to say goodbye,
        without saying goodbye, first christmas without, used to be friends, used to be close, nothing left to live for,
        have nothing left, no one left, lost forever, gone for good, never again see]
    - value: sadness 0.2, joy 0.1, valence -0.04
      any: [bygone, childhood home, old days, end of an era, days gone by, grow up so fast, what might have been,
        what could have been]
    - value: sadness 0.14, valence -0.18
      any: [fade away, wilt, wane, dwindle, crumble, derelict, disrepair, boarded up, close down, torn down, ruins,
        forgotten, discarded]
    - value: sadness 0.06, valence -0.03
      any: [memories, farewell party]
  lives-under-strain:
    doc: Hard circumstances at home and at work.
    is: [misfortune]
    entries:
    - value: sadness 0.4, fear 0.22, anger 0.1, valence -0.56
      any: [self-harm, suicide attempt, suicide note, eating disorder, anorexia, bulimia, drinking problem,
        drug problem, family problem, marital problem, parent * divorce, parent * separate, parent * split up,
        custody battle, foster care, give * up for adoption]
    - value: sadness 0.32, anger 0.12, valence -0.42
      any: [give * dog away, give * cat away, have to give away, have to sell, rehome, dog * run away, cat * run away,
        dog * missing, cat * missing, sell * family home, not make the team, not make the cut, not get * job]
    - value: sadness 0.2, fear 0.12, valence -0.3
      any: [dead-end job, money problem, money trouble, financial problem, financial difficulty, financial trouble,
        health problem, health issue, in a rut, fall on hard times, down on * luck, uphill battle, take its toll,
        take their toll, take a heavy toll, rehab]
    - value: sadness 0.26, valence -0.34
      is: [association]
      any: [deprivation, neglected, unnoticed, downtrodden, misunderstood]
    - value: sadness 0.1, fear 0.07, valence -0.12
      is: [association]
      any: [therapist, counselling, counseling, psychiatrist, antidepressant, obstacle, predicament, dilemma]
