- taught: ["Do you offer delivery?", "can I get food delivered", "are you on Grubhub"]
  answer: "We deliver through Grubhub and DoorDash within about 5 miles."
  same: ["do yall deliver", "Can I order on DoorDash?", "will you deliver to my office", "is there any way to have dinner brought to my house"]
  other: ["do you need delivery drivers", "Can I get food for carryout?", "are you on Instagram", "where should suppliers drop off deliveries"]
- taught: ["Do I need a reservation?", "can I reserve a table", "do you take bookings"]
  answer: "We only reserve for parties of 6 or more, call (859) 694-7700. Smaller groups can just walk in."
  same: ["do you take reservations", "I want to book a table for 8 on Friday", "Can we just show up or should we call ahead for a table?", "reservation for 2 tonight"]
  other: ["do I need ID to order sake", "Can I call ahead for carryout?", "do you have tables outside", "do you sell a recipe book"]
- taught: ["Is there parking?", "where should I park"]
  answer: "We have our own free lot beside the building, with more spaces around back."
  same: ["do you have a lot or is it street parking", "Does it cost anything to park?", "parking?", "where do customers put their cars"]
  other: ["is there a park close by where we can eat our carryout", "Can you bring my order out to my car?", "where should I pick up my order", "is there a bus that stops near you"]
- taught: ["What's gluten free?", "do you have a gluten free menu", "I can't eat wheat"]
  answer: "All the curries, the Pad Thai and Tom Kha are gluten free. Most stir-fries can be made with GF soy sauce if you ask."
  same: ["is the pad thai gluten free", "What's safe for celiacs?", "gf options", "can you make dishes without gluten"]
  other: ["what's dairy free", "I can't eat shellfish", "do you have a kids menu", "are refills free"]
- taught: ["I have a peanut allergy, can I eat there?", "can you make it without peanuts"]
  answer: "We can leave peanuts off most dishes and we fry in soybean oil, but peanuts are all over our kitchen so we can't rule out cross-contact. Please tell your server."
  same: ["is your food safe for someone allergic to peanuts", "My son is allergic to peanuts. What do you suggest?", "how do you handle peanut allergies", "can I get peanut free pad thai"]
  other: ["can I get extra peanut sauce", "I have an egg allergy, can I eat there?", "can you make it without onions", "do you sell your peanut dressing by the jar"]
- taught: ["Do you use MSG?", "is there msg in your food"]
  answer: "We never add MSG. A couple of bottled sauces contain a little, so ask and we'll cook without them."
  same: ["can I get my order with no MSG", "Is your food MSG-free?", "do you cook with monosodium glutamate", "msg gives me headaches, do you add it"]
  other: ["can I msg you on facebook", "Is there a lot of sugar in your food?", "do you use real crab", "do you use white meat chicken"]
- taught: ["Do you have vegan dishes?", "can you make the curry vegan", "what can vegans order"]
  answer: "Any stir-fry or noodle dish, plus the massaman curry, can be made vegan with tofu and no fish sauce or egg. Just say vegan when you order."
  same: ["vegan options?", "Can the pad thai be made vegan?", "I don't eat any animal products, what can I get", "anything fully plant based"]
  other: ["can you make the curry milder", "What vegetables are in the green curry?", "do you have keto dishes", "is the chicken halal"]
- taught: ["Do you cater?", "can I order party trays"]
  answer: "Yes! Half trays feed about 10 and full trays about 20. Please give us 48 hours notice."
  same: ["do you do catering", "I need food for an office lunch of 30 people", "Is there a catering menu?", "can you do big pans of pad thai for a graduation party"]
  other: ["do you have a party room", "Are your takeout trays microwave safe?", "do you cater to diabetics", "can I order from the lunch menu at dinner"]
- taught: ["What payment do you accept?", "do you take cards"]
  answer: "Cash, all major credit and debit cards, and Apple Pay. We don't take checks."
  same: ["can I pay with a credit card", "Do you take Discover?", "do i need to bring cash", "is apple pay accepted"]
  other: ["do you have a punch card for regulars", "My card was charged twice", "do you accept coupons", "what's the starting pay for cooks"]
- taught: ["Do you have gift cards?", "how do I buy a gift certificate"]
  answer: "We sell paper gift certificates at the front counter in any amount from $10."
  same: ["can i purchase a gift card", "I'd like to give my sister a gift certificate to your restaurant", "do you sell giftcards", "where do I get a $25 gift card"]
  other: ["I lost my gift card, can you replace it", "Do you have business cards?", "do you have a health inspection certificate", "do I get a gift on my birthday"]
- taught: ["Can we bring our own wine?", "do you have a corkage fee", "BYOB?"]
  answer: "Sorry, our liquor license doesn't allow any outside alcohol."
  same: ["can i bring a bottle of wine", "Are we allowed to bring our own beer?", "what's your corkage", "is outside alcohol ok"]
  other: ["what wines do you serve", "Can we bring our own cupcakes?", "do you have Thai beer", "can I buy a bottle of wine to go"]
- taught: ["Are you dog friendly?", "can my dog come"]
  answer: "We love dogs but can only let service animals in."
  same: ["do you allow dogs", "Are pets OK?", "can I bring my chihuahua if she stays in her carrier", "is it alright to have a dog with us at dinner"]
  other: ["do you have corn dogs on the kids menu", "are you kid friendly", "Is leftover curry safe for my dog?", "can my friend come join us late"]
- taught: ["Do you have a lunch buffet?", "is it all you can eat"]
  answer: "No buffet. Every dish is cooked to order so you can pick your spice level."
  same: ["is this a buffet", "How much is the buffet?", "do you do an all-you-can-eat deal", "what days do you have a buffet"]
  other: ["do you have a lunch menu", "What time does lunch end?", "is it all spicy", "does lunch come with rice"]
- taught: ["Are you open on holidays?", "are you open Christmas", "open on Labor Day?"]
  answer: "We're closed New Year's Day, Memorial Day, July 4th, Labor Day, Thanksgiving and Christmas. Regular hours on all other holidays."
  same: ["will you be open thanksgiving", "What are your holiday hours?", "are you closed memorial day", "open july 4?"]
  other: ["are you open Saturdays", "Do you have any holiday specials?", "how late is the kitchen open", "are you opening a second location"]
- taught: ["Do you have high chairs?", "is there a booster seat for my toddler"]
  answer: "Yes, we have three high chairs and a few boosters. Just ask when you come in."
  same: ["highchairs available?", "We're bringing a baby, do you have a seat for her?", "do you have boosters", "can we get a high chair for our 1 year old"]
  other: ["do you have high top tables", "What can my toddler eat?", "is there room for a wheelchair", "is there a changing table for babies"]
