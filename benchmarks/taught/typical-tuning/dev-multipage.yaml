- taught: ["Are you open to new roles?", "is Georgios looking for a job", "are you on the job market"]
  answer: "Yes, I'm open to permanent analytics engineering and data engineering roles. Message me on LinkedIn."
  same: ["Are you currently looking for work?", "is he open to new opportunities", "would you consider a new full time position", "are you interested in changing jobs"]
  other: ["what is your current role", "Do you have any job openings?", "what was the Aldi job postings project", "do you contribute to open source"]
- taught: ["Do you take freelance work?", "can I hire you for a short project"]
  answer: "I take one freelance project at a time, up to about 10 hours a week. Email me a short brief."
  same: ["are you available for freelancing", "Does he do consulting on the side?", "I need someone to build a dashboard as a one-off gig, would you do it", "do you accept freelance clients"]
  other: ["what projects have you done", "Which project took you the longest?", "how many clients do you work with at Ishango", "what was the £80k contract growth"]
- taught: ["What are your salary expectations?", "expected salary", "what compensation are you looking for"]
  answer: "For a permanent role I'm looking at £75-85k base, depending on the package."
  same: ["what salary does he want", "What's your target pay range?", "how much would you expect per year", "desired base salary?"]
  other: ["what is your current salary", "What's the average salary for a data analyst in Greece?", "what do you expect from a manager", "have you worked with payroll data"]
- taught: ["What is your notice period?", "how soon can you start"]
  answer: "My notice period is one month, so I could start about five weeks after an offer."
  same: ["when could he start", "notice period?", "What's your earliest start date?", "how much notice do you have to give your employer"]
  other: ["when did you start at Ishango", "How soon do you reply to emails?", "how did you get started in data", "what period were you in the army"]
- taught: ["Do you need visa sponsorship?", "do you have the right to work in the UK"]
  answer: "I have settled status in the UK and I'm an EU citizen, so I don't need sponsorship in either."
  same: ["whats your visa status", "Would we have to sponsor him?", "are you eligible to work in the UK", "do you need a work permit for Britain"]
  other: ["how long have you worked in the UK", "Can I sponsor you on GitHub?", "what was the UK businesses project", "do you have security clearance"]
- taught: ["Do you work remotely?", "are you open to hybrid", "remote or on-site?"]
  answer: "Fully remote or hybrid both suit me, with up to three days a week in the office. I'm not after five days on-site."
  same: ["would you take a fully remote role", "How many days can you be in the office?", "does he prefer working from home", "is onsite 5 days a week ok for you"]
  other: ["have you worked with hybrid cloud", "do you know Microsoft Office", "Have you managed a remote team?", "who built this site"]
- taught: ["Would you relocate?", "are you willing to move abroad for a job"]
  answer: "I'm settled in London and not planning to relocate."
  same: ["open to relocation?", "Would he move to Amsterdam for the right role?", "would you consider leaving London", "any chance you'd move back to Greece for work"]
  other: ["why did you move to London", "Have you studied abroad?", "are you willing to travel to client sites now and then", "why did you move from marketing to data"]
- taught: ["What languages do you speak?", "do you speak Greek"]
  answer: "Greek is my native language, I'm fluent in English and I have conversational French."
  same: ["does he speak french", "Are you fluent in English?", "spoken languages", "what's your native language"]
  other: ["what programming languages do you know", "Do you speak at conferences?", "have you done natural language processing", "have you worked for a Greek company"]
- taught: ["Do you have any certifications?", "are you Azure certified", "any Microsoft certs"]
  answer: "I hold Microsoft's PL-300 (Power BI Data Analyst) and DP-203 (Azure Data Engineer)."
  same: ["what certifications does he hold", "Have you passed the PL-300?", "professional certificates?", "are you certified in power bi"]
  other: ["what have you built on Azure", "What degree do you have?", "have you ever worked at Microsoft", "do you have any publications"]
- taught: ["Do you have AWS experience?", "have you used Amazon Web Services"]
  answer: "Only in side projects: S3, Lambda and a bit of Glue. I haven't run AWS in production."
  same: ["do you know aws", "Has he worked with S3 or Lambda?", "our stack is on AWS, are you familiar with it", "how strong are your AWS skills"]
  other: ["do you have Azure experience", "Have you used Google Cloud?", "have you ever scraped Amazon reviews", "do you have management experience"]
- taught: ["Do you know dbt?", "have you used dbt in production"]
  answer: "Yes, I've used dbt Core for about two years, with around 120 tested models in production."
  same: ["any dbt experience", "How long has he worked with dbt?", "can you build dbt models", "are you comfortable with data build tool"]
  other: ["do you know DuckDB", "Have you used Airflow in production?", "have you put ML models in production", "which dbs have you used"]
- taught: ["Do you offer mentoring?", "can you mentor me", "could I get career advice from you"]
  answer: "Happy to. I do two free 30-minute mentoring calls a month for people getting into data. Ask me on LinkedIn."
  same: ["are you taking on mentees", "I'm trying to break into data, would you have a call to give me some guidance?", "does he do 1:1 career coaching", "looking for a mentor, are you available"]
  other: ["who was your mentor", "Tell me about the junior analyst you mentored", "what are your career goals", "can you summarise your career"]
- taught: ["Can I use your project code?", "what licence are your projects under"]
  answer: "My portfolio repos are MIT licensed. Reuse what you like and keep the credit."
  same: ["am I allowed to reuse your code", "Is it ok to copy your RFM notebook for my own work?", "can i fork and modify your repos", "is your github code free to use"]
  other: ["what code editor do you use", "Do you have a driving licence?", "can you review my code", "does Power BI need a licence"]
- taught: ["Can you provide references?", "do you have referees I can contact"]
  answer: "Yes, a former manager and a client will both give references. I share their details at offer stage."
  same: ["are references available", "Could we speak to a previous manager of yours?", "who can vouch for your work", "I'd like to do a reference check"]
  other: ["can you refer me to Ishango", "How can I contact you?", "can you provide a CV", "how should I reference your dissertation"]
- taught: ["What do you do outside of work?", "any hobbies"]
  answer: "Basketball (playing it and crunching NBA stats), cooking Greek food and hiking."
  same: ["what are his hobbies", "What do you do for fun?", "how do you spend your free time", "interests outside data?"]
  other: ["what do you do at work", "Have you worked outside the UK?", "are you free for a call on Friday", "which areas of machine learning interest you"]
