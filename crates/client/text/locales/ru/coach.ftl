# SPDX-License-Identifier: MIT

## Drills

drills = Упражнения
drills-about = Позиции из ваших партий, где был выстрел получше.
drills-done = Упражнений пока нет. Играйте, и самые дорогие ошибки появятся здесь.
drills-over = Это было последнее упражнение. Те, что вы не решили с первой попытки, встретятся снова.
drill-title = Упражнение { $number } из { $count }
drill-retry = Переиграть позицию
drill-ask = Куда бы вы выстрелили?
drill-right = { $cell } — хороший выстрел!
drill-wrong = { $cell } стоит { $shots } выстрела: { $reason }.
drill-again = Попробуйте другую клетку.
drill-best = Лучше { $cell }.
drill-next = Дальше

## Skill over time

form-title = Ваше мастерство без учёта удачи
form-now = Мастерство: { $now }%.
form-change = Мастерство: { $now }% в последних партиях, { $before }% раньше.
form-about = 0% — стрельба наугад, 100% — Адмирал. Партии с подсказками не учитываются.

## What the Admiral remembers

memory-title = Что помнит Адмирал
memory-switch = Адмирал учит мои привычки
memory-about = Он учится только на законченных партиях, и это остаётся на вашем устройстве.
memory-games = Адмирал помнит { $count ->
    [one] { $count } вашу партию
    [few] { $count } ваши партии
   *[many] { $count } ваших партий
}.
memory-hiding = Где вы прячете
memory-looking = Где вы ищете сначала
memory-wipe = Пусть забудет
memory-wipe-question = Стереть ваши привычки из памяти Адмирала?
