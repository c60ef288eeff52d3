# SPDX-License-Identifier: MIT
# A toast with one of the app's strings, in the phone's language.

.class final Lapp/seabattle/Notice;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final context:Landroid/content/Context;
.field private final name:Ljava/lang/String;

.method private constructor <init>(Landroid/content/Context;Ljava/lang/String;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lapp/seabattle/Notice;->context:Landroid/content/Context;
    iput-object p2, p0, Lapp/seabattle/Notice;->name:Ljava/lang/String;
    return-void
.end method

# Takes the string's name in res/values. Any thread may call it.
.method static show(Landroid/app/Activity;Ljava/lang/String;)V
    .locals 1
    new-instance v0, Lapp/seabattle/Notice;
    invoke-direct {v0, p0, p1}, Lapp/seabattle/Notice;-><init>(Landroid/content/Context;Ljava/lang/String;)V
    invoke-virtual {p0, v0}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    return-void
.end method

# The string is found by name, because aapt numbers the resources after the shell is assembled.
.method public run()V
    .locals 5
    iget-object v0, p0, Lapp/seabattle/Notice;->context:Landroid/content/Context;
    invoke-virtual {v0}, Landroid/content/Context;->getResources()Landroid/content/res/Resources;
    move-result-object v1
    iget-object v2, p0, Lapp/seabattle/Notice;->name:Ljava/lang/String;
    const-string v3, "string"
    const-string v4, "app.seabattle"
    invoke-virtual {v1, v2, v3, v4}, Landroid/content/res/Resources;->getIdentifier(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)I
    move-result v1

    # 1 is LENGTH_LONG.
    const/4 v2, 0x1
    invoke-static {v0, v1, v2}, Landroid/widget/Toast;->makeText(Landroid/content/Context;II)Landroid/widget/Toast;
    move-result-object v0
    invoke-virtual {v0}, Landroid/widget/Toast;->show()V
    return-void
.end method
