# Things gained and achieved in personal life.
classes:
  study-success:
    doc: Exams, admissions and degrees.
    is: [achievement]
    entries:
    - value: joy 0.62, surprise 0.08, valence 0.7
      any: [pass * exam, pass * examination, pass * test, pass * course, pass * interview, pass * bar exam,
        pass * finals, flying colors, flying colours, ace * exam, ace * test, ace * interview, top of * class,
        first in * class, perfect score, highest mark, highest score, highest grade, valedictorian, "dean's list",
        honor roll]
    - value: joy 0.6, surprise 0.1, interest 0.06, valence 0.68
      any: [accepted to * university, accepted to * college, accepted to * school, accepted into, get accepted,
        acceptance letter, admitted to * university, admitted to * college, admitted to * school, get into * university,
        get into * college, get into * school, admission to * university, get * scholarship, win * scholarship,
        place at * university, gain admission, was selected to, been selected to, was selected for, been selected for,
        accepted at * university, accepted at * college]
    - value: joy 0.46, valence 0.56
      any: [graduation, good grade, good mark, good result, high mark, high grade, high score, get * degree,
        earn * degree, receive * diploma, finish * thesis, finish * degree, finish * exams, exams be over,
        with distinction, with honors, with honours, cum laude]
      verb: [graduate]
    - value: joy 0.16, valence 0.24
      is: [association]
      any: [scholarship, diploma, acceptance, accepted, doctorate, phd, distinction, shortlisted]
  work-success:
    doc: Jobs, raises and recognition.
    is: [achievement]
    entries:
    - value: joy 0.6, surprise 0.08, valence 0.68
      any: [get the job, get * new job, get * first job, got a job, land * job, offer * job, job offer, get hired,
        be hired, get promoted, be promoted, get * promotion, receive * promotion, get a raise, pay raise, pay rise,
        employee of the month, first paycheck, first salary, get * internship, get published, land * role, get a bonus]
    - value: joy 0.44, valence 0.54
      any: [dream job]
    - value: joy 0.38, interest 0.1, fear 0.05, valence 0.44
      any: [close * deal, start * business, hard work pay off, pay off * debt, pay off * loan, pay off * mortgage,
        debt-free, windfall, compliment <me>, found a job, found a new job]
    - value: joy 0.26, valence 0.4
      any: [sign * contract]
    - value: joy 0.19, interest 0.05, fear 0.03, valence 0.22
      any: [new job]
    - value: joy 0.2, valence 0.3
      is: [association]
      any: [payday, recognition, milestone, breakthrough, improve, prosper, thrive, flourish, inherit, inheritance,
        applause, ovation]
    - value: joy 0.14, valence 0.24
      is: [association]
      any: [earn, retirement, progress]
    - value: joy 0.3, valence 0.42
      any: [praise, compliment, promotion, promoted]
  wins-and-prizes:
    doc: Contests, prizes and goals reached.
    is: [achievement]
    entries:
    - value: joy 0.66, surprise 0.18, valence 0.75
      any: [win * lottery, win * prize, win * award, win * medal, win * championship, win * competition,
        win * tournament, win * race, win * match, win * game, win * contest, win * cup, first prize, in first place,
        take first place, win first place, get first place, gold medal, jackpot, dream * come true, wish * come true,
        winning goal]
    - value: joy 0.44, surprise 0.06, valence 0.56
      any: [victory, victorious, triumph, succeed, achievement, accomplishment, personal best, reach * goal,
        score * goal, make the team, reach * summit, cross * finish line, finish * marathon, good news, great news,
        break * record, pull it off]
    - value: joy 0.29, surprise 0.05, valence 0.46
      any: [achieve, accomplish]
    - value: joy 0.36, surprise 0.08, valence 0.52
      any: [win, success, successful]
    - value: joy 0.22, surprise 0.03, valence 0.28
      any: [successfully]
    - value: joy 0.28, valence 0.4
      any: [winner, champion, prize, award, trophy, medal, reward, hat-trick, home run, podium, fulfil, attain,
        undefeated]
      noun: [feat]
      verb: [excel]
    - value: joy 0.14, valence 0.2
      any: [fulfill]
    - value: joy 0.13, surprise 0.04, valence 0.16
      is: [association]
      any: [championship, touchdown, marathon, nominate, qualify for, finish line]
  getting-well:
    doc: Recovery and safe outcomes.
    is: [achievement]
    entries:
    - value: joy 0.56, surprise 0.08, valence 0.64
      any: [cancer-free, in remission, full recovery, fully recover, safe and sound, out of danger,
        clean bill of health, get the all clear, found alive, found safe, surgery * successful,
        discharged from * hospital, pull through, year sober, months sober]
    - value: joy 0.32, valence 0.42
      any: [cured, on the mend, back on * feet, unharmed, be benign, unhurt, unscathed, get * back safely, sobriety]
    - value: joy 0.26, valence 0.4
      any: [quit smoking]
    - value: joy 0.26, valence 0.4
      any: [heal, recover, recovery, lose weight, lose * pounds]
    - value: joy 0.14, valence 0.24
      is: [association]
      any: [healthy, safely, survive, in good health, well rested, fit again]
    - value: joy 0.22, valence 0.3
      any: [walk again]
  new-possessions:
    doc: A first home, car or long-wanted thing.
    is: [achievement]
    entries:
    - value: joy 0.48, interest 0.1, valence 0.56
      any: [buy * first house, buy * first home, buy * first car, buy a house, buy * new car, dream house, dream home,
        dream car, own apartment, place of <me> own, get * visa, get * puppy, get * kitten, adopt * dog, adopt * cat,
        adopt * puppy, get <me> license, "get <me> driver's license", get <me> licence, get <me> driving licence]
    - value: joy 0.26, valence 0.36
      any: [got tickets]
    - value: joy 0.24, interest 0.1, valence 0.3
      is: [association]
      any: [new house, new home, new car, new apartment, new bike, new phone, new dress, new shoes, first car,
        housewarming, homeowner, brand new]
    - value: joy 0.14, valence 0.24
      is: [association]
      any: [for free]
