- taught: ["do you take Medicaid?", "do you accept Priority Partners", "is Maryland Medical Assistance accepted"]
  answer: "Yes, we take all Maryland Medicaid plans, including Priority Partners and MCHP."
  same: ["medicaid ok?", "my kids are on state insurance, can they be seen", "We just got approved for MCHP. Can we use it with you?", "do u take medicade"]
  other: ["do you take Tricare?", "how do I apply for Medicaid", "do you accept new patients", "do you take Pennsylvania Medicaid"]
- taught: ["how much is a visit without insurance?", "self pay price"]
  answer: "Self-pay is $110 for a sick visit and $165 for a well visit, due on the day."
  same: ["cash price for an appointment", "we're uninsured, what will a checkup cost", "We're between health plans. What would I pay out of pocket to have my son seen?", "cost with no insurence"]
  other: ["how much is my copay", "how long is a visit", "how much is a flu shot without insurance", "how do I update my insurance"]
- taught: ["how do I get a prescription refilled?"]
  answer: "Ask your pharmacy to send us the request, and allow two business days."
  same: ["need a refill", "my son's inhaler is running low, how do i get another", "What's the process for renewing my daughter's medication?", "rx refil request"]
  other: ["how much will the prescription cost", "can I refill my water bottle there", "which pharmacy is closest", "what are the side effects of his prescription"]
- taught: ["how do I get my child's shot record?", "I need a copy of immunization records"]
  answer: "Call the front desk and we'll have it printed the same day, free of charge."
  same: ["can you print his vaccine history", "vaccination record copy", "Daycare wants proof of my daughter's shots. How do I get that?", "where do i get her imunization certificate"]
  other: ["how do I get my child a flu shot?", "I need a copy of my bill", "which shots are due at 4 months", "can I record my child getting a shot"]
- taught: ["how do I transfer records to a new doctor?", "we're moving, can you send the chart to our new pediatrician"]
  answer: "Sign a release at the desk or fax one to us. We send the chart to the new practice within ten business days."
  same: ["leaving the practice, how do we get files sent over", "forward medical records to another office", "We're relocating to Ohio. How does the doctor there get my son's history?", "records release to new dr"]
  other: ["how do I switch to a different doctor within your practice", "can you transfer my prescription to a new pharmacy", "is your office moving", "how do I enroll as a new patient"]
- taught: ["is there a no-show fee?", "what if I miss an appointment", "do you charge for late cancellations"]
  answer: "It's $35 if you miss a visit or cancel with less than 24 hours' notice."
  same: ["missed appointment charge", "will i be billed if we dont turn up", "I completely forgot yesterday's checkup. Is there a penalty?", "cost to cancel same day"]
  other: ["is there a late payment fee?", "what if my child misses a vaccine dose", "how do I make an appointment", "any cancellations today I could take"]
- taught: ["what if I'm running late?"]
  answer: "We hold your slot for 15 minutes. Past that we may need to rebook you, so please call from the road."
  same: ["stuck in traffic, will you still see us", "is there a grace period for arriving late", "We're going to be about ten minutes behind for our 3:00. Is that ok?", "late arrival policy"]
  other: ["how late are you open Monday", "is the doctor running late today?", "my child is a late talker", "what if he's running a fever?"]
- taught: ["can grandma bring my child to the appointment?", "can someone other than a parent bring him"]
  answer: "Yes, any adult can, as long as we have your signed consent form and they show photo ID."
  same: ["can our nanny take her to the visit", "is it ok if his uncle brings him in", "I can't get off work. Could my mother come with the baby instead?", "can a babysiter bring my kid"]
  other: ["does it have to be a parent who brings him?", "can grandma get a flu shot there too", "can my 16 year old come alone", "can my child bring a toy to the appointment"]
- taught: ["do you pierce ears?", "ear piercing for babies"]
  answer: "Yes, from four months old. It's $60, including the medical-grade studs."
  same: ["can my daughter get her ears pierced there", "do you do earrings for infants", "I'd rather not go to the mall for her first earrings. Can your office do it?", "ear peircing available?"]
  other: ["do you treat ear infections?", "her ear piercing looks infected", "do you pierce noses?", "do you check hearing"]
- taught: ["do you do circumcisions?"]
  answer: "No, we refer families to pediatric urology for that."
  same: ["can my newborn be circumcised at your office", "circumsision offered?", "The hospital didn't circumcise our son. Can one of your doctors do it?", "do you perform circs"]
  other: ["how do I care for a circumcision", "do you do newborn care?", "do you measure head circumference", "is circumcision painful"]
- taught: ["do you have a lactation consultant?", "can I get help with breastfeeding"]
  answer: "Yes, a certified consultant is here on Tuesdays and Thursdays. Call to book a 45-minute session."
  same: ["baby won't latch, can someone there help", "breastfeeding support?", "Nursing has been really painful. Is there anyone at the practice I can see about it?", "is there an IBCLC on staff"]
  other: ["do you test for lactose intolerance", "can I take ibuprofen while breastfeeding", "do you have nurse practitioners?", "can I breastfeed in the waiting room"]
- taught: ["can we meet the doctor before the baby is born?", "do you offer prenatal visits", "meet and greet for expecting parents"]
  answer: "Yes, we hold free meet-and-greets for parents-to-be on the first Wednesday of each month at 5:30."
  same: ["can i interview a pediatrician while pregnant", "prenatal consult available?", "I'm due in May and choosing a practice. Could we come and chat with you first?", "do u do get to know you visits before birth"]
  other: ["do you do prenatal ultrasounds", "how soon after the baby is born is the first visit", "which prenatal vitamins should I take", "who are your doctors"]
- taught: ["do you accept unvaccinated children?", "can we be patients if we don't vaccinate"]
  answer: "No. All our patients need to follow the AAP vaccine schedule, unless there's a medical reason not to."
  same: ["do you take families who refuse shots", "can we opt out of vaccines and stay with you", "We've chosen not to immunize. Would you still take our son on?", "unvaxxed kids ok?"]
  other: ["do you require vaccines?", "are vaccines safe", "can he be vaccinated if he has a cold", "do you accept children with Down syndrome?"]
- taught: ["is there a separate waiting room for sick kids?"]
  answer: "Yes, sick and well children wait on opposite sides of a glass partition."
  same: ["do you keep sick and healthy patients apart", "well child waiting area?", "I don't want my newborn sitting near coughing kids. Do you separate them?", "seperate sick waiting area"]
  other: ["do sick and well kids share one waiting room?", "how long is the wait for sick kids", "are there toys in the waiting room", "do you have walk-in hours for sick kids"]
- taught: ["where do I park?", "is parking free"]
  answer: "There's a free lot right in front of the Health Center."
  same: ["parking?", "do i need money for a meter", "First visit tomorrow. Where should I leave the car?", "is there a parking lot at the office"]
  other: ["is there a park nearby for the kids", "where is your office", "is the wifi free", "where do I check in?"]
- taught: ["how long does it take to get a school form filled out?", "turnaround for camp forms", "when will my daycare form be ready"]
  answer: "Allow five business days from when you drop it off."
  same: ["how fast can you complete a health form", "form turnaround time", "If I hand in the camp paperwork Monday, when can I pick it up?", "how many days for school paperwork"]
  other: ["how much does it cost to get a form filled out", "how long does a school physical take", "do you do school physicals", "where can I download the school form"]
- taught: ["can I get a doctor's note for school?"]
  answer: "Yes, if we saw your child for that illness. Ask at checkout, or we can fax it to the school."
  same: ["need an excuse note for my son's absence", "do you write sick notes for school", "She missed class after her visit on Monday. Could you give us a letter for her teacher?", "school absense note"]
  other: ["can I read the doctor's notes from the visit", "when can he go back to school after strep", "where did the doctor go to school", "can I leave a thank-you note for the doctor"]
- taught: ["do you draw blood in the office?", "where do we go for blood work"]
  answer: "We do finger sticks here. For a full blood draw we send you to the Labcorp down the hall."
  same: ["is there a lab on site", "can labs be drawn at your office", "The doctor ordered blood tests for my son. Where do we get them done?", "bloodwork location"]
  other: ["does he need to fast for blood work", "do you check blood pressure in the office?", "where do we go for an x-ray", "what's my child's blood type"]
- taught: ["when will we get lab results?", "how long do test results take"]
  answer: "Most come back in two to three days, and a nurse calls you either way."
  same: ["how soon do we hear about the blood test", "lab result turnaround", "We had a throat culture sent off yesterday. When should I expect to hear?", "will someone call with the results"]
  other: ["what do these lab results mean", "how long does the hearing test take", "how much do lab tests cost", "when will we get the bill?"]
- taught: ["I forgot my portal password", "can't log in to the patient portal", "portal account locked"]
  answer: "Use 'Forgot password' on the portal's sign-in page. If that doesn't work, the front desk can reset your account."
  same: ["how do i reset my portal login", "locked out of the portal", "The patient website keeps saying my password is wrong. What now?", "portal pasword help"]
  other: ["how do I add a second child to the portal", "what's the wifi password", "I forgot my appointment time", "is there a portal app for iPhone"]
- taught: ["can I set up a payment plan?"]
  answer: "Yes, balances over $100 can be spread over up to six months with no interest. Ask for Bonnie in billing."
  same: ["can i pay my bill in installments", "monthly payments possible?", "I can't cover the whole balance right now. Could I pay a bit at a time?", "do you offer paymnet plans"]
  other: ["can I set up an asthma action plan?", "do I have to pay the whole bill at once?", "did you get my payment", "can I pay with an HSA card"]
- taught: ["does anyone speak Spanish?", "do you have a Spanish interpreter"]
  answer: "Yes, one of our nurses is fluent, and we use a phone interpreter when she's off."
  same: ["can the visit be done in spanish", "spanish speaking staff?", "My husband only speaks Spanish. Will someone be able to translate?", "is there a spanish translater"]
  other: ["does anyone speak Mandarin?", "do you have a sign language interpreter", "my toddler doesn't speak yet", "do we need shots for a trip to Spain"]
- taught: ["which hospital are you affiliated with?", "what hospital do you admit to"]
  answer: "MedStar Franklin Square, and Johns Hopkins Children's Center for anything complex."
  same: ["hospital affiliation", "where do your doctors have privileges", "If my child ever had to be admitted, where would you send her?", "what hospitals do you work with"]
  other: ["which hospital did Dr. Wisinski work at before", "what are the hospital's visiting hours", "which pharmacy are you affiliated with?", "what should I pack for the hospital"]
- taught: ["how do I get a referral to a specialist?"]
  answer: "Call us with the specialist's name and your appointment date. We need three business days to send it over."
  same: ["need a referral for the dermatologist", "referal request", "The ENT says our plan needs authorization from the pediatrician. How do I get that?", "what's the process to be referred to an allergist"]
  other: ["do I get a reward for referring a friend", "is anyone there an asthma specialist", "how much does a specialist cost", "do I need a referral to become your patient"]
- taught: ["can I book siblings together?", "can both my kids be seen at the same time", "back to back appointments for two children"]
  answer: "Yes, up to three children in one block. Tell us when you call so we leave enough time."
  same: ["can my twins share an appointment", "sibling appointments?", "I'd love to make one trip for all three checkups. Is that possible?", "can brother and sister have their physicals together"]
  other: ["is there a sibling discount", "can both parents come to the visit", "can he get two shots at the same time", "do my kids have to be booked on different days?"]
- taught: ["do you screen for autism?", "autism evaluation"]
  answer: "We screen every child at 18 and 24 months, or whenever you have a concern. Full evaluations are done at Kennedy Krieger."
  same: ["can you test my toddler for ASD", "do you do the M-CHAT", "I think my two year old may be on the spectrum. Can you check?", "at what age is autisim screening done"]
  other: ["do you screen for lead?", "ADHD evaluation", "what causes autism", "how much screen time is ok"]
- taught: ["do you do stitches?"]
  answer: "No, please go to urgent care or the ER for a cut that needs closing."
  same: ["can you suture a cut", "my son split his chin, can you stitch it up", "She has a gash on her knee. Can your office sew it?", "do u put in stiches"]
  other: ["do you remove stitches?", "can he bathe with stitches", "do you do sports physicals?", "he gets a stitch in his side when running"]
- taught: ["can I request a female provider?", "my daughter wants to see a woman doctor"]
  answer: "Of course. Just say so when you book."
  same: ["can we ask for a lady doctor", "is it possible to have a female do her physical", "My teen would be more comfortable with a woman. Can that be arranged?", "female dr preferred, is that ok"]
  other: ["who are your providers", "can I request an itemized receipt?", "when should my daughter first see a gynecologist", "my daughter wants to become a doctor"]
- taught: ["how do I know if you're closed for snow?", "inclement weather policy"]
  answer: "We post closings on Facebook and on our voicemail by 7 am, and text everyone who has an appointment."
  same: ["where do you announce snow closures", "will you tell us if the office shuts for a storm", "There's ice in the forecast. How can I find out if our visit is still on?", "snow day closings"]
  other: ["are you closed for Thanksgiving?", "my child is under the weather", "how cold is too cold for a baby outside", "what time do you close on Monday"]
- taught: ["can parents get a flu shot there too?"]
  answer: "Yes, parents and caregivers can have one during their child's visit, for $30."
  same: ["do you give flu shots to moms and dads", "adult flu vaccine for parents?", "While my son gets his influenza vaccine, could I have mine as well?", "can my husband get his flu jab at the baby's visit"]
  other: ["do you offer flu shots for kids", "can parents get a physical there too?", "are flu shots only for the kids?", "what are the side effects of the flu shot"]
