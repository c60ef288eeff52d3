# SPDX-License-Identifier: MIT

## Разбор партии

review-title = Разбор партии
review-shots-of = { $player }: { $shots ->
    [one] { $shots } выстрел
    [few] { $shots } выстрела
   *[many] { $shots } выстрелов
}, { $hits ->
    [one] { $hits } попадание
    [few] { $hits } попадания
   *[many] { $hits } попаданий
}
review-stars = { $stars ->
    [one] { $stars } звезда
    [few] { $stars } звезды
   *[many] { $stars } звёзд
} из 3
review-lost = Потери
review-luck = Удача
review-skill-about = Мастерство: { $skill }%. На ошибки ушло { $shots } выстрела.
review-luck-about = Удача: { $shots } выстрела выгоды.
review-costliest = Самые дорогие ошибки
review-no-mistakes = Заметных ошибок не было.
review-step = Выстрел { $number }: { $cell } — потеря { $shots } выстрела: { $reason }. Лучше { $best }.
review-step-best = Выстрел { $number }: { $cell } — лучше не было.
review-step-close = Выстрел { $number }: { $cell } — немногим хуже, чем { $best }.
review-no-room = там не поместится корабль
review-wound-left = раненый корабль не добит
review-ring = клетка могла открыться даром
review-less-useful = от него мало пользы
review-step-weapon = Выстрел { $number }: { $weapon }, { $cell }. Оружие не оценивается.
review-echo = Есть эхо
review-no-echo = Нет эха
review-column-shot = Выстрел
review-column-chance = Шанс
review-column-best = Лучший
review-column-answer = Ответ
review-estimated = Потери, удача и часть шансов — оценки.
review-hinted = В этой партии брали подсказки.
review-unfinished = Партия ещё не окончена, разбирать её рано.
review-cannot-load = Не удалось открыть { $file }. { $cause }

## Шансы в позиции

odds-exact = Подходящих расстановок: { $layouts }
odds-estimate = Подходящих расстановок: около { $layouts }. Это оценка; точный подсчёт — с флагом --exact.
odds-best = Лучший выстрел: { $cell } ({ $chance }%)
odds-sinking-unexpected = по этим правилам о потоплении не сообщают; пишите «ранил»
odds-name-missing = по этим правилам называют раненый корабль; добавьте его номер, например: корабль 3
odds-name-unexpected = по этим правилам раненый корабль не называют
odds-cleared = Весь флот потоплен.
