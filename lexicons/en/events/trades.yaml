# Terms of the kitchen, the committee room, the timetable and the workshop that only look emotional.
classes:
  literal-kitchen:
    doc: Steps and measures in a recipe.
    is: [literal]
    entries:
    - any: [generous pinch, generous handful, generous amount, generous helping, generous portion of, generous splash,
        generous knob, generous dollop, generous layer, generous spoonful, generous tablespoon, generous teaspoon,
        shock * in iced water, shock * in ice water, shock * in cold water, shock * in an ice bath, skim * scum,
        skim off * scum, use stale bread, into a mould, into the mould, into moulds, into a mold, into the mold,
        into molds, jelly mould, silicone mould, silicone mold, cake mould, ring mould, injection mould, injection mold,
        grease * mould, grease * mold]
  literal-meetings:
    doc: Set phrases of minutes and agendas.
    is: [literal]
    entries:
    - any: [apologies for absence, apologies * received, apologies * noted, minutes * approved, agenda * approved,
        approve the minutes, approve the agenda, outstanding action, outstanding item, outstanding task,
        outstanding payment, outstanding order, outstanding ticket, outstanding request, outstanding fee]
  literal-emphasis:
    doc: The word "stress" of emphasis and of speech sounds.
    is: [literal]
    entries:
    - any: [must stress, should stress, stress the importance, stress the need, stress the point,
        stress * on the * syllable, stress * on the * vowel, stress fall on, word stress, primary stress,
        secondary stress, stress mark, stress pattern]
  literal-schedules:
    doc: Things that start or are collected at set times.
    is: [literal]
    entries:
    - any: [match kick off at, game kick off at, event kick off at, festival kick off at, show kick off at,
        meeting kick off at, party kick off at, session kick off at, race kick off at, rubbish is collected,
        trash is collected, garbage is collected, rubbish collection, trash collection, rubbish day, rubbish bag,
        trash bag, household rubbish, household trash]
  literal-workshop:
    doc: Finishes, and the outcomes of a routine in a program.
    is: [literal]
    entries:
    - any: [distressed oak, distressed pine, distressed wood, distressed leather, distressed finish, distressed look,
        distressed jeans, return * on success, return * on failure, return * on error, success code, success message,
        success callback, success case, failure case, depression in the ground, depression in the surface,
        shallow depression, circular depression, happy path]
  literal-lookalikes:
    doc: Plain phrases that begin like a figure of speech.
    is: [literal]
    entries:
    - any: [we are engaged in, we are engaged with, we are engaged on, we are engaged by, we are engaged as,
        get <possessive> back up and running, get <possessive> back up against, put <possessive> back up against]
