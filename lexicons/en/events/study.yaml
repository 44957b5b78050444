# School and university: tests, marks and the classroom.
classes:
  tests-ahead:
    doc: Being examined or put on show.
    is: [danger, association]
    entries:
    - value: fear 0.2, shame 0.05, valence -0.12
      any: [thesis defence, thesis defense, practical exam, exam hall, exam room, exam paper, exam result, go on stage,
        first lesson, first lecture, first shift]
    - value: fear 0.1, shame 0.06, valence -0.04
      any: [invigilator, lectern, rehearsal, resits, revision]
      noun: [recital]
    - value: fear 0.08, joy 0.07, surprise 0.06
      noun: [results]
  classroom-shames:
    doc: Being shown up in class.
    is: [exposure]
    entries:
    - value: shame 0.28, anger 0.08, sadness 0.06, valence -0.28
      any: [<superior> * correct <my>, be corrected, ask <me-or-us> to leave, be sent home, read out <my>,
        read <my> * aloud, point out <my>, make an example of, get * answer wrong, get * question wrong,
        get * name wrong, get it wrong, go blank, draw a blank, freeze during, wrong note, spelling mistake,
        spelling error]
    - value: shame 0.18, sadness 0.1, guilt 0.06, valence -0.18
      verb: [retake, misspell, mishear]
      any: [repeat * semester, repeat * term, only one without, ranked last, ranked bottom]
  study-lapses:
    doc: Work that one leaves undone or does not do honestly.
    is: [blunder]
    entries:
    - value: guilt 0.26, shame 0.12, fear 0.05, valence -0.24
      any: [hand in * late, submit * late, make up * data, make up * results, copy from * friend, copy from * classmate,
        look at * answers, leave * last minute, put off <my>, binge-watch, stay in bed, lie in bed all]
  study-gains:
    doc: Doing well at school or mastering something.
    is: [achievement]
    entries:
    - value: joy 0.36, surprise 0.08, valence 0.44
      any: [get * a+, top mark, top grade, straight as, pass first time, defend * thesis, defend * dissertation,
        black belt, learn to swim, learn to ride, learn to walk, learn to drive, do very well, do really well,
        beat * champion]
    - value: joy 0.28, surprise 0.14, valence 0.36
      any: [better <grade>, top <grade>, best <grade>, get through * <exam>, finish * <exam>, finish school,
        finish university, finish college]
  study-setbacks:
    doc: Results that fall short.
    is: [misfortune]
    entries:
    - value: sadness 0.26, shame 0.22, fear 0.04, anger 0.05, valence -0.34
      any: [fail * semester, fail * module, fail * term, get an f, leave * university without, leave * college without,
        lose * place at]
    - value: sadness 0.42, shame 0.14, anger 0.08, valence -0.46
      any: [rejection letter, rejection email]
