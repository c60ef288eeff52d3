<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/navy" />
  <!-- The build adds this picture: it is the web app's maskable icon. -->
  <foreground android:drawable="@drawable/icon" />
</adaptive-icon>
