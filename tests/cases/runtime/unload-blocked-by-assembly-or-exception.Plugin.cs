// target: net
public class Plugin
{
    public override string ToString() => throw new System.InvalidOperationException();
}
