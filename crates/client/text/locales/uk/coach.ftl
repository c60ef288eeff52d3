# SPDX-License-Identifier: MIT

drills = Вправи
drills-about = Позиції з ваших партій, де можна було стріляти краще.
drills-done = Вправ поки що немає. Грайте далі, і тут з’являться ваші найбільші помилки.
drills-over = Це була остання вправа. Ті, що не вдалися з першої спроби, ще повернуться.
drill-title = Вправа { $number } з { $count }
drill-retry = Переграти позицію
drill-ask = Куди б ви стріляли?
drill-right = { $cell } — гарний постріл!
drill-wrong = { $cell } коштує { $shots } пострілу, бо { $reason }.
drill-again = Спробуйте іншу клітинку.
drill-best = Краще { $cell }.
drill-next = Далі

form-title = Ваша вправність без удачі
form-now = Вправність: { $now }%.
form-change = Вправність: { $now }% останнім часом, { $before }% раніше.
form-about = 0% — стрільба навмання, 100% — Адмірал. Партії з підказками не враховано.

memory-title = Що пам’ятає Адмірал
memory-switch = Адмірал вивчає мої звички
memory-about = Він учиться лише на завершених партіях, і все це лишається на вашому пристрої.
memory-games = Адмірал пам’ятає { $count ->
    [one] { $count } вашу партію
    [few] { $count } ваші партії
   *[many] { $count } ваших партій
}.
memory-hiding = Де ви ховаєтеся
memory-looking = Де шукаєте спершу
memory-wipe = Хай забуде
memory-wipe-question = Стерти ваші звички з пам’яті Адмірала?
