# Kinds of noun that fill a slot in the terms of this folder. They carry no feeling.
classes:
  life-kin:
    doc: A relative, a partner or a friend.
    entries:
    - any: [mother, father, mum, mom, dad, mummy, mommy, daddy, parent, brother, sister, sibling, son, daughter, wife,
        husband, spouse, partner, boyfriend, girlfriend, fiance, fiancee, friend, family, grandmother, grandfather,
        grandma, grandpa, granny, grandad, granddad, grandparent, nan, gran, aunt, uncle, cousin, niece, nephew,
        grandson, granddaughter, grandchild, relative, child, kid]
  life-mate:
    doc: A partner in love.
    entries:
    - any: [wife, husband, spouse, partner, boyfriend, girlfriend, fiance, fiancee, lover, ex]
  life-pet:
    doc: An animal that people keep.
    entries:
    - any: [dog, cat, puppy, kitten, pet, rabbit, hamster, horse, pony, parrot, goldfish]
  life-test:
    doc: A test or a piece of marked work.
    entries:
    - any: [exam, examination, test, midterm, quiz, assignment, essay, coursework, thesis, dissertation]
  life-thing:
    doc: A belonging.
    entries:
    - any: [phone, laptop, computer, camera, bike, bicycle, car, wallet, purse, necklace, bracelet, ring, jacket, dress,
        toy, vase, mug, bowl, radio, tv, ipad, book, shirt]
  life-grade:
    doc: A result at school.
    entries:
    - any: [grade, mark, score, result, gpa]
