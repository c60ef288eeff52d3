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
review-skill = Мастерство
review-luck = Удача
review-skill-about = Мастерство: { $hits } попадания против стрельбы вслепую, из { $offered } возможных.
review-luck-about = Удача: { $hits } попадания против ожидаемого.
review-costliest = Самые дорогие ошибки
review-no-mistakes = Заметных ошибок не было.
review-step = Выстрел { $number }: шанс на { $cell } — { $chance }%, а на { $best } — { $best_chance }%.
review-step-best = Выстрел { $number }: шанс на { $cell } — { $chance }%, выше не было нигде.
review-step-weapon = Выстрел { $number }: { $weapon }, { $cell }. Оружие не оценивается.
review-echo = Есть эхо
review-no-echo = Нет эха
review-column-shot = Выстрел
review-column-chance = Шанс
review-column-best = Лучший
review-column-answer = Ответ
review-estimated = Часть шансов — оценка с точностью около одного пункта.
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
