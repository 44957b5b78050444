# Everyday wrongs and obstacles that make people angry.
classes:
  life-unfairness:
    doc: Being treated worse than one deserves.
    is: [wrongdoing]
    entries:
    - value: anger 0.52, sadness 0.14, disgust 0.12, valence -0.54
      any: [for something i did not, for something i have not, for something i had not, for something i be not,
        without reason, without any reason, without a reason, for no reason, no fault of mine, no fault of my own,
        wrongly fire, wrongly punish, wrongly suspect, falsely blame, falsely fire, falsely punish, falsely suspect,
        unjustly blame, unjustly fire, unjustly punish, unjustly suspect, suspect me, blame me, pass * over for,
        passed over, get a promotion over, give * job to another, give * job to someone, give * promotion to another,
        give * promotion to someone, give * credit to another, give * credit to someone, get * credit for my,
        instead of me get, ahead of me get, not believe me, not listen to me, not respect me, not let me, not allow me,
        not consult me, talk down to <me-or-us>, talk over <me-or-us>, speak down to <me-or-us>, speak over <me-or-us>,
        interrupt <me-or-us>, undermine <me>, invalidate * feelings, order <me-or-us> around, order <me-or-us> about,
        tell me what to do, control me, criticise me, criticize me, belittle me, nag me, lecture me, patronise me,
        patronize me, put <me-or-us> down, have an attitude, give me attitude, pick at me, get at me, treat me like,
        lock <me-or-us> out, lock <me-or-us> in, lock <me-or-us> up, go through my, read my diary, read my letter,
        read my mail, read my messages, not take me seriously]
    - value: anger 0.4, disgust 0.08, valence -0.38
      any: [cut in front of <me-or-us>, push in front of <me-or-us>, skip in front of <me-or-us>,
        barge in front of <me-or-us>, jump * line, skip * queue, cut * queue, cut * line, push in, not queue,
        not queuing, take my seat, take my place, take my parking, take my clothes, take my food, take my <life-thing>,
        eat my food, eat my lunch, eat my leftovers, eat my chocolate, park in my, block my driveway, block my car,
        block my drive, block my way, drive into * car, reverse into * car, scratch my, dent my, key my, damage my,
        vandalise my, vandalize my, not do his share, not do his part, not do his bit, not do his weight,
        not do his work, not do her share, not do her part, not do her bit, not do her weight, not do her work,
        not do their share, not do their part, not do their bit, not do their weight, not do their work,
        not pull his share, not pull his part, not pull his bit, not pull his weight, not pull his work,
        not pull her share, not pull her part, not pull her bit, not pull her weight, not pull her work,
        not pull their share, not pull their part, not pull their bit, not pull their weight, not pull their work,
        do all the work, do all the housework, do all the chores, do all the cleaning, unpunctual,
        keep <me-or-us> waiting, not show up on time, not turn up on time, wake me up all, wake me awake all,
        keep me up all, keep me awake all, disturb me, not get * refund, not refund, put up * rent, put up * tax,
        put up * price, put up * rate, put up * fee, raise * tax, raise * price, raise * rate, raise * fee,
        increase * rent, increase * tax, increase * price, increase * rate, increase * fee, only to be told, forbid me]
    - value: anger 0.18, valence -0.14
      is: [association]
      any: [he promise, she promise, they promise, someone promise, somebody promise, promise me, he be supposed to,
        he was supposed to, she be supposed to, she was supposed to, they be supposed to, they was supposed to,
        say he would, say she would, say they would, he keep, she keep, they keep, once again, deliberately, on purpose,
        although i, even though i, queue, customer service, ticket inspector, traffic warden]
    - value: anger 0.09, disgust 0.04, valence -0.04
      is: [association]
      any: [roommate, room-mate, neighbour, neighbor, coworker, co-worker, colleague, boss, workmate, in-law]
  life-obstacles:
    doc: Things that will not work.
    is: [event]
    entries:
    - value: anger 0.38, sadness 0.1, fear 0.06, valence -0.38
      any: [car * not start, computer * crash, computer * freeze, computer * stop working, laptop * crash,
        laptop * freeze, laptop * stop working, internet * crash, internet * freeze, internet * stop working,
        printer * crash, printer * freeze, printer * stop working, wifi * crash, wifi * freeze, wifi * stop working,
        phone * crash, phone * freeze, phone * stop working, bus * not come, bus * not stop, bus * never come,
        bus * leave without, train * not come, train * not stop, train * never come, train * leave without,
        wait * hour for, wait * hours for, wait * ages for, wait for an hour, parking fine, be towed, be clamped,
        lose all my work]
