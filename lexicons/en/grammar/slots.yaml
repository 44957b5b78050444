# Kinds of word that fill a slot in a term. Such a word keeps its own grammar, and a slot is narrower than a gap.
classes:
  kin:
    doc: A relative, a partner or a friend.
    entries:
    - any: [mother, father, mum, mom, dad, mummy, mommy, daddy, parent, brother, sister, sibling, son, daughter, friend,
        family, grandmother, grandfather, grandma, grandpa, granny, grandad, granddad, grandparent, nan, gran, aunt,
        uncle, cousin, niece, nephew, grandson, granddaughter, grandchild, relative, child, kid]
  i:
    doc: The speaker as a subject.
    entries:
    - any: [i]
  my:
    doc: The speaker as a possessor.
    entries:
    - any: [my, our]
  partner:
    doc: A partner in love.
    is: [kin]
    entries:
    - any: [wife, husband, spouse, partner, boyfriend, girlfriend, fiance, fiancee, lover, ex]
  pet:
    doc: An animal that people keep.
    entries:
    - any: [dog, cat, puppy, kitten, pet, rabbit, hamster, horse, pony, parrot, goldfish]
  exam:
    doc: A test or a piece of marked work.
    entries:
    - any: [exam, examination, test, midterm, quiz, assignment, essay, coursework, thesis, dissertation]
  belonging:
    doc: A belonging.
    entries:
    - any: [guitar, watch, umbrella, coat, shoes, clothes, notes, bag, keys, magazine, poster, phone, laptop, computer,
        camera, bike, bicycle, car, wallet, purse, necklace, bracelet, ring, jacket, dress, toy, vase, mug, bowl, radio,
        tv, ipad, book, shirt]
  grade:
    doc: A result at school.
    entries:
    - any: [grade, mark, score, result, gpa]
  food:
    doc: Something to eat or drink.
    entries:
    - any: [food, meal, lunch, dinner, breakfast, soup, salad, sandwich, pizza, burger, bread, rice, meat, chicken,
        fish, egg, milk, cheese, cake, chocolate, biscuit, cookie, sweets, candy, dessert, fruit, apple, coffee, tea,
        beer]
  someone:
    doc: A personal pronoun as an object.
    entries:
    - any: [you, him, them]
  me-or-us:
    doc: The speaker as an object.
    is: [someone]
    entries:
    - any: [me, us]
  possessive:
    doc: A possessive determiner.
    entries:
    - any: [my, your, his, its, our, their, thy]
  object-or-possessive:
    doc: A pronoun that is both.
    is: [someone, possessive]
    entries:
    - any: [her]
