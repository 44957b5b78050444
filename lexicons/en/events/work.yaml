# Working life: getting a job, keeping it, and how one is treated there.
classes:
  treatment-at-work:
    doc: Slights and unfairness from those one works or studies with.
    is: [wrongdoing]
    entries:
    - value: anger 0.28, disgust 0.1, sadness 0.06, valence -0.3
      any: [give * promotion to, promote * instead, pay <me-or-us> less, earn more than <me>, undercut,
        report <me-or-us> to, write <me-or-us> up, make <me-or-us> apologise, make <me-or-us> apologize,
        make <me-or-us> clean, expect <me-or-us> to, be forced out, push <me-or-us> out, <another> * change <my> shift,
        <another> * change <my> schedule, <another> * change <my> hours, <another> * cancel <my> leave,
        <another> * cancel <my> shift, <another> * cancel <my> order, <another> * cancel <my> booking]
    - value: anger 0.26, sadness 0.08, valence -0.26
      any: [tell <me-or-us> to calm, tell <me-or-us> to leave, dismissive of, fob <me-or-us> off]
    - value: anger 0.28, disgust 0.08, sadness 0.08, valence -0.3
      any: [treat * differently, speak * to <me-or-us> like, comment about <me>, question <my> ability,
        question <my> work, question <my> judgement, question <my> judgment, doubt <me-or-us>, undervalued,
        leave <me-or-us> to do, get <me-or-us> into trouble, get <me-or-us> fired, get <me-or-us> sacked,
        have a go at <me-or-us>, go off at <me-or-us>, go off on <me-or-us>, answer back, backchat]
    - value: anger 0.44, disgust 0.1, sadness 0.08, valence -0.46
      any: [speak to <me-or-us> rudely]
    - value: anger 0.14, valence -0.14
      verb: [revoke, rescind, hound]
      any: [overburden, uncredited, unreturned, unconsulted]
    - value: anger 0.26, sadness 0.1, disgust 0.08, valence -0.32
      any: [pick up the slack, pay <me-or-us> late, speak to <me-or-us> badly, speak to <me-or-us> disrespectfully,
        pull rank, throw <possessive> weight around, shift the blame, take liberties, preferential treatment]
    - value: anger 0.2, sadness 0.05, valence -0.22
      any: [force <me-or-us> to]
  work-friction:
    doc: People and arrangements at work that are mostly mentioned in complaint.
    is: [association]
    entries:
    - value: anger 0.09, valence -0.03
      any: [group project, group work]
    - value: anger 0.14, valence -0.1
      any: [all over again, without consultation]
    - value: anger 0.14, disgust 0.04, valence -0.1
      any: [as his own, as her own, less qualified, special treatment]
      verb: [deduct]
  job-insecurity:
    doc: Signs that a livelihood is at risk.
    is: [danger]
    entries:
    - value: fear 0.2, sadness 0.14, anger 0.08, valence -0.24
      any: [restructuring, redundancy, contract * expire, visa * expire, visa * run out, money * run out,
        disciplinary hearing, disciplinary meeting, under investigation, probation period]
    - value: fear 0.12, shame 0.04, valence -0.06
      any: [appraisal, human resources]
      noun: [inspection, assessment]
  work-setbacks:
    doc: A career or a business goes badly.
    is: [misfortune]
    entries:
    - value: sadness 0.28, shame 0.12, anger 0.08, valence -0.34
      any: [close <my> shop, close <my> business, business * fail, business * close, business * fold, shop * close down,
        application * reject, application * refuse, application * decline, be dismissed from, have to resign,
        have to quit, forced to resign, forced to quit, forced to close, hours * cut, job * go to someone]
    - value: sadness 0.14, joy 0.06, valence -0.04
      any: [leaving do, leaving party, last shift, step down, resignation]
      verb: [resign]
  work-gains:
    doc: A career goes well.
    is: [achievement]
    entries:
    - value: joy 0.34, surprise 0.08, valence 0.42
      any: [find work, get * apprenticeship, get * placement, get * offer, land * client, land * contract,
        land * internship, land * deal, offer * position, offer * role, offer * post, offer * internship,
        offer * apprenticeship, permanent contract, permanent position, salary increase, wage increase,
        give <me-or-us> * raise, give <me-or-us> * promotion, give <me-or-us> * bonus, sell <my> first, first sale,
        first customer, first client, meet * target, reach * target, hit * target, exceed * target, become * citizen,
        get * citizenship, get * residency, praise <my>]
    - value: joy 0.15, surprise 0.04, valence 0.18
      verb: [hire, publish, appoint]
      any: [apprenticeship, internship, pay off, completion]
    - value: joy 0.32, surprise 0.12, valence 0.4
      any: [be given * award, be given * raise, be given * bonus, be given * promotion, get * award, receive * award,
        receive * offer, receive * prize, get * recognition, be recognised for, be recognized for, be praised,
        be nominated, start * new job, get <my> dream, run * marathon, run * 10k, run * 5k, finish * race]
    - value: joy 0.14, surprise 0.06, valence 0.16
      any: [find * job]
    - value: joy 0.22, surprise 0.04, valence 0.28
      any: [good review, good appraisal, good report, positive review, positive response, finish * painting,
        finish * renovation, reach * milestone, hit * milestone, new role, new position, new career, get paid,
        team * score, score * try, personal record, get fit, new skill]
