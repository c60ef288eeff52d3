<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<resources>
  <string name="name">Морський бій</string>
  <string name="not_saved">Файл не збережено. Спробуйте ще раз.</string>
  <string name="not_opened">Файл не відкрився. Спробуйте ще раз.</string>
</resources>
