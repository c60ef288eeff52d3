# SPDX-License-Identifier: MIT
# The app's one screen: a WebView that shows the game.

.class public final Lapp/seabattle/GameActivity;
.super Landroid/app/Activity;

# Null before the first start, and after Android has ended the page in the background.
.field private web:Landroid/webkit/WebView;
.field private isStarted:Z
.field private final chooser:Lapp/seabattle/FileChooser;
.field private final saver:Lapp/seabattle/FileSaver;

.method public constructor <init>()V
    .locals 1
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    new-instance v0, Lapp/seabattle/FileChooser;
    invoke-direct {v0, p0}, Lapp/seabattle/FileChooser;-><init>(Landroid/app/Activity;)V
    iput-object v0, p0, Lapp/seabattle/GameActivity;->chooser:Lapp/seabattle/FileChooser;
    new-instance v0, Lapp/seabattle/FileSaver;
    invoke-direct {v0, p0}, Lapp/seabattle/FileSaver;-><init>(Landroid/app/Activity;)V
    iput-object v0, p0, Lapp/seabattle/GameActivity;->saver:Lapp/seabattle/FileSaver;
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 1
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V

    # The volume keys set the game's volume (STREAM_MUSIC), and not the ringer's.
    const/4 v0, 0x3
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setVolumeControlStream(I)V
    return-void
.end method

.method private open()V
    .locals 3
    new-instance v0, Landroid/webkit/WebView;
    invoke-direct {v0, p0}, Landroid/webkit/WebView;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lapp/seabattle/GameActivity;->web:Landroid/webkit/WebView;
    invoke-static {v0}, Lapp/seabattle/GameActivity;->configure(Landroid/webkit/WebView;)V

    invoke-virtual {p0}, Landroid/content/Context;->getAssets()Landroid/content/res/AssetManager;
    move-result-object v2
    new-instance v1, Lapp/seabattle/AssetClient;
    invoke-direct {v1, v2}, Lapp/seabattle/AssetClient;-><init>(Landroid/content/res/AssetManager;)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebViewClient(Landroid/webkit/WebViewClient;)V

    iget-object v1, p0, Lapp/seabattle/GameActivity;->chooser:Lapp/seabattle/FileChooser;
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebChromeClient(Landroid/webkit/WebChromeClient;)V
    # Every page and frame gets this object, so AssetClient lets in none but the app's own.
    iget-object v1, p0, Lapp/seabattle/GameActivity;->saver:Lapp/seabattle/FileSaver;
    const-string v2, "androidFiles"
    invoke-virtual {v0, v1, v2}, Landroid/webkit/WebView;->addJavascriptInterface(Ljava/lang/Object;Ljava/lang/String;)V

    # Android 15 draws an app under the system bars. A WebView ignores its own padding, so a frame keeps it
    # clear of the bars, the camera's cutout and the keyboard.
    new-instance v1, Landroid/widget/FrameLayout;
    invoke-direct {v1, p0}, Landroid/widget/FrameLayout;-><init>(Landroid/content/Context;)V
    const/4 v2, 0x1
    invoke-virtual {v1, v2}, Landroid/view/View;->setFitsSystemWindows(Z)V
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->addView(Landroid/view/View;)V
    invoke-virtual {p0, v1}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V

    const-string v1, "https://appassets.androidplatform.net/index.html"
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->loadUrl(Ljava/lang/String;)V
    return-void
.end method

.method private static configure(Landroid/webkit/WebView;)V
    .locals 2
    # Transparent, so that no white page flashes before the game's own.
    const/4 v1, 0x0
    invoke-virtual {p0, v1}, Landroid/view/View;->setBackgroundColor(I)V

    invoke-virtual {p0}, Landroid/webkit/WebView;->getSettings()Landroid/webkit/WebSettings;
    move-result-object v0
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setAllowFileAccess(Z)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setAllowContentAccess(Z)V
    # 0 is MIXED_CONTENT_ALWAYS_ALLOW: the page is secure, and a server at home is not.
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setMixedContentMode(I)V

    const/4 v1, 0x1
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setJavaScriptEnabled(Z)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setDomStorageEnabled(Z)V

    # A WebView would enlarge the letters but not their boxes, and push them out of the sea's cells.
    const/16 v1, 100
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setTextZoom(I)V
    return-void
.end method

# Each screen is an entry in the page's history. The page goes back by itself, because WebView.goBack skips
# entries that no tap made, such as the menu beneath a resumed game. An open dialog is closed first.
.method public onBackPressed()V
    .locals 3
    iget-object v0, p0, Lapp/seabattle/GameActivity;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->copyBackForwardList()Landroid/webkit/WebBackForwardList;
    move-result-object v1
    invoke-virtual {v1}, Landroid/webkit/WebBackForwardList;->getCurrentIndex()I
    move-result v1
    if-lez v1, :leave

    const-string v1, "(dialog => dialog ? dialog.close() : history.back())(document.querySelector('dialog[open]'))"
    const/4 v2, 0x0
    invoke-virtual {v0, v1, v2}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    return-void

    :leave
    invoke-super {p0}, Landroid/app/Activity;->onBackPressed()V
    return-void
.end method

.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 2
    invoke-static {p2, p3}, Lapp/seabattle/GameActivity;->chosenPlace(ILandroid/content/Intent;)Landroid/net/Uri;
    move-result-object v0
    sget v1, Lapp/seabattle/FileSaver;->REQUEST:I
    if-eq p1, v1, :save
    iget-object v1, p0, Lapp/seabattle/GameActivity;->chooser:Lapp/seabattle/FileChooser;
    invoke-virtual {v1, v0}, Lapp/seabattle/FileChooser;->picked(Landroid/net/Uri;)V
    return-void

    :save
    iget-object v1, p0, Lapp/seabattle/GameActivity;->saver:Lapp/seabattle/FileSaver;
    invoke-virtual {v1, v0}, Lapp/seabattle/FileSaver;->picked(Landroid/net/Uri;)V
    return-void
.end method

# A picker's answer, or null. Only a content: address counts, as a file: one could name the app's private files.
.method private static chosenPlace(ILandroid/content/Intent;)Landroid/net/Uri;
    .locals 3
    # -1 is RESULT_OK.
    const/4 v0, -0x1
    if-ne p0, v0, :none
    if-eqz p1, :none
    invoke-virtual {p1}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v0
    if-eqz v0, :none
    invoke-virtual {v0}, Landroid/net/Uri;->getScheme()Ljava/lang/String;
    move-result-object v1
    const-string v2, "content"
    invoke-virtual {v2, v1}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v1
    if-eqz v1, :none
    return-object v0

    :none
    const/4 v0, 0x0
    return-object v0
.end method

# The page of a paused WebView is hidden, and a hidden game makes no sound. It is paused when the activity
# stops, since in a split screen an activity that is merely paused can still be seen.
.method protected onStop()V
    .locals 1
    const/4 v0, 0x0
    iput-boolean v0, p0, Lapp/seabattle/GameActivity;->isStarted:Z
    iget-object v0, p0, Lapp/seabattle/GameActivity;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->onPause()V
    invoke-super {p0}, Landroid/app/Activity;->onStop()V
    return-void
.end method

.method protected onStart()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onStart()V
    const/4 v0, 0x1
    iput-boolean v0, p0, Lapp/seabattle/GameActivity;->isStarted:Z
    iget-object v0, p0, Lapp/seabattle/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :closed
    invoke-virtual {v0}, Landroid/webkit/WebView;->onResume()V
    return-void

    :closed
    invoke-direct {p0}, Lapp/seabattle/GameActivity;->open()V
    return-void
.end method

.method protected onDestroy()V
    .locals 0
    invoke-direct {p0}, Lapp/seabattle/GameActivity;->close()V
    invoke-super {p0}, Landroid/app/Activity;->onDestroy()V
    return-void
.end method

# In the background it waits for the next start, so as not to take back the memory that Android has freed.
.method reopen()V
    .locals 1
    invoke-direct {p0}, Lapp/seabattle/GameActivity;->close()V
    iget-boolean v0, p0, Lapp/seabattle/GameActivity;->isStarted:Z
    if-eqz v0, :done
    invoke-direct {p0}, Lapp/seabattle/GameActivity;->open()V
    :done
    return-void
.end method

# A WebView must leave its parent before it is destroyed.
.method private close()V
    .locals 2
    iget-object v0, p0, Lapp/seabattle/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    iget-object v1, p0, Lapp/seabattle/GameActivity;->chooser:Lapp/seabattle/FileChooser;
    invoke-virtual {v1}, Lapp/seabattle/FileChooser;->cancel()V
    invoke-virtual {v0}, Landroid/view/View;->getParent()Landroid/view/ViewParent;
    move-result-object v1
    check-cast v1, Landroid/view/ViewGroup;
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->removeView(Landroid/view/View;)V
    invoke-virtual {v0}, Landroid/webkit/WebView;->destroy()V
    const/4 v0, 0x0
    iput-object v0, p0, Lapp/seabattle/GameActivity;->web:Landroid/webkit/WebView;
    :done
    return-void
.end method
