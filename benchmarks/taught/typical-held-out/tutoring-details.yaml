- taught: ["How do I pay?", "what payment methods do you accept", "do you take e-transfer"]
  answer: "Pay for classes by Interac e-Transfer to tutoring.vantage@gmail.com or by PayPal. We can't take cash or cards directly."
  same: ["can I pay by credit card", "Where do I send the money for the classes?", "is paypal ok", "payment options"]
  other: ["how much do you pay tutors", "How much do I pay per hour?", "what teaching methods do you use", "can I transfer my credits to a new school"]
- taught: ["What if my child misses a class?", "can we reschedule a lesson", "cancellation policy for a session"]
  answer: "Tell your tutor 24 hours ahead and we'll move the class for free. With less notice it counts as used, unless your child is sick."
  same: ["my son is sick today, can he make up the class", "How much notice do you need to move a session?", "do we lose the lesson if we can't attend", "are there makeup classes"]
  other: ["I missed the webinar, is there another one", "Can you help my child catch up after missing a month of school?", "what is your privacy policy", "what if my child is shy in class"]
- taught: ["Can I get a refund?", "do we get our money back if we quit partway"]
  answer: "Yes. Stop any time and we refund all unused classes within a week."
  same: ["what's your refund policy", "We only used 3 of the 8 classes, can you refund the rest?", "is the course fee refundable", "if my daughter drops out will I be reimbursed"]
  other: ["where does the money go", "Can I get a receipt?", "can I quit being a tutor partway through the year", "how do you give back to the community"]
- taught: ["How long is each class?", "how many minutes is a lesson"]
  answer: "Classes are 60 minutes, or 45 minutes for grades 1 to 3."
  same: ["how long are the sessions", "Is a lesson one hour?", "class length", "what's the duration of one tutoring session"]
  other: ["how many classes are in a course", "How long have you been tutoring?", "how much is each class", "how long until I hear back about my application"]
- taught: ["Do you have weekend classes?", "what times are lessons available", "can we do evenings"]
  answer: "Classes run weekdays from 4 to 9 pm and weekends from 9 am to 6 pm Eastern. You pick a slot with your tutor."
  same: ["is saturday morning possible", "What days and hours do you tutor?", "do you have after school time slots", "can my kid have lessons at 7pm on weekdays"]
  other: ["what classes are available", "What time is the next webinar?", "do you have group classes", "how many times has Andrew won a debate"]
- taught: ["Is there a sibling discount?", "do I get a deal for two kids"]
  answer: "Yes, each additional child from the same family gets 15% off."
  same: ["any discount if I enroll both my children", "Is it cheaper for a second child?", "do you have family pricing", "I have 3 kids, do brothers and sisters get a lower rate"]
  other: ["is there a discount for referring a friend", "Can siblings have the same tutor?", "do I get a deal for taking two subjects", "how do you deal with kids who won't focus"]
- taught: ["Do you offer financial aid?", "we can't afford tutoring, can you help"]
  answer: "We keep ten free spots each term for families who need them. Just email us, no proof of income required."
  same: ["are there subsidies for low income families", "Can the fee be waived? Money is tight", "do you have bursaries", "is there any help with the cost if I'm out of work"]
  other: ["do you teach financial literacy", "Can you help with university scholarship essays?", "how can I help you financially", "do tutors have first aid training"]
- taught: ["Can we switch tutors?", "what if my child doesn't like the tutor"]
  answer: "Of course. Email us and we'll match you with someone new before the next class, at no charge."
  same: ["how do I request a different tutor", "The tutor isn't a good fit, can we get someone else?", "is it possible to change teachers mid course", "I want a new tutor"]
  other: ["can we switch from Zoom to Google Meet", "What if my child doesn't like math?", "I'm a new tutor, where do I start", "can we change subjects"]
- taught: ["Are your tutors background checked?", "do tutors have police checks"]
  answer: "Tutors who are 18 or over have a vulnerable sector check. Younger tutors can't get one, so we interview them and check two teacher references."
  same: ["do you do criminal record checks", "How do you screen tutors for safety?", "do they have a vulnerable sector check", "has anyone run a background check on the people teaching my kid"]
  other: ["what is Vanessa's academic background", "Do tutors check homework?", "can I use a virtual background on Zoom", "do tutors have teaching degrees"]
- taught: ["Will I get progress reports?", "how will I know if my child is improving", "do tutors give parents feedback"]
  answer: "Your tutor emails a short note after every class and a full progress report after the eighth."
  same: ["do you send updates on how my son is doing", "Is there a report at the end of the course?", "how do you track student progress", "will the tutor tell me how she's getting on"]
  other: ["can you help with a lab report", "How is the fundraiser progressing?", "where can I leave feedback about the website", "how do I report a problem"]
- taught: ["Do you tutor in the summer?", "are there classes during summer break"]
  answer: "Yes, we teach right through July and August."
  same: ["do you run in july and august", "Can we keep going over the summer holidays?", "summer tutoring available?", "do lessons stop when the school year ends"]
  other: ["is there a break during class", "Do you have summer jobs for students?", "are there classes during March break", "do you tutor in Mandarin"]
- taught: ["Do we need to buy textbooks?", "are materials included"]
  answer: "No books to buy. Tutors provide all worksheets and notes as PDFs, included in the price."
  same: ["do you provide the worksheets", "Is there a workbook I have to purchase?", "any extra cost for learning materials", "which books should I get before the first math class"]
  other: ["can I donate old textbooks", "Is tax included?", "how do we book a class", "what do you buy for schools with the donations"]
- taught: ["Do you follow the Ontario curriculum?", "will lessons match what my child does at school"]
  answer: "Yes, our standard courses follow the Ontario curriculum for each grade, and tutors can line up with the unit your child's class is on."
  same: ["what curriculum do you use", "Is the math aligned with Ontario's school program?", "do you teach the same topics as the school does", "are courses based on the provincial curriculum"]
  other: ["do you take students outside Ontario", "Which schools do your tutors go to?", "do you partner with schools", "how do you match students in groups"]
- taught: ["Can you help a child with ADHD?", "do you tutor kids with learning disabilities", "my son has an IEP"]
  answer: "We do teach students with ADHD, dyslexia and IEPs, one-on-one and at their pace, but our tutors are high schoolers and not special education specialists."
  same: ["do you work with special needs students", "My daughter is dyslexic, can you tutor her?", "do tutors have experience with adhd", "can you accommodate learning differences"]
  other: ["can you help a child with French", "Do you tutor kids learning English?", "my son has an IB entrance exam", "do you have any special offers"]
- taught: ["Are donations tax deductible?", "will I get a tax receipt if I donate"]
  answer: "We're a not-for-profit but not a registered charity, so we can't issue tax receipts for donations."
  same: ["do you issue charitable receipts", "Can I claim my donation on my taxes?", "can i write off what I give you", "tax receipt for a $100 donation?"]
  other: ["do you charge tax on lessons", "How do I donate?", "do tutors have to pay tax on their earnings", "how much has been donated so far"]
