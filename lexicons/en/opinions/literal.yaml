# Fixed phrases in which a word of praise or blame judges nothing.
classes:
  opinion-lookalikes:
    doc: Phrases that only look like opinions.
    is: [literal]
    entries:
    - any: [make good on, best practice, best case, worst case, get the better of, good faith, good old,
        do <possessive> best, do <possessive> very best, try <possessive> best, try <possessive> very best,
        none the worse, worst comes to worst, worse comes to worst, an awful lot, for good measure, for good and all,
        good chunk of, good amount of, good number of, as good as dead, there are worse things, there are worse ways,
        for good ., "for good !", knee-jerk, "<my> dreads", pint of bitter, bitter lemon, march madness]
    - any: [great grandmother, great grandfather, great grandma, great grandpa, great grandparent, great aunt,
        great uncle, great lakes, great britain, great wall, fine print, fine line, fine art, fine tune, fine tuning,
        perfect tense, perfect square, cool down, cool off, sweet potato, sweet corn, sour cream, soft drink, fast food,
        fast forward, slow cooker, slow motion, smart phone, smart watch, smart tv, smart home, trash can, trash bag,
        garbage can, garbage bag, garbage truck, garbage disposal, garbage collection, garbage collector, rubbish bin,
        take out the trash, take out the garbage, junk food, junk drawer, mess hall, funny bone, beauty salon,
        beauty product, special edition, solid state, solid color, solid colour, spam folder, math problem,
        maths problem, word problem, money back guarantee, refund policy, tax refund, lazy susan]
