<?xml version="1.0"?>
<!-- Its last resort: slow rings of orbs, with fans of darts through them. -->
<bulletml type="vertical">
  <action label="top1">
    <repeat>
      <times>4</times>
      <action>
        <fire><direction>$rand * 20</direction><speed>1.15</speed><bullet label="orb"/></fire>
        <repeat>
          <times>17</times>
          <action>
            <fire>
              <direction type="sequence">20</direction>
              <speed>1.15</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
        <wait>56</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>4</times>
      <action>
        <wait>28</wait>
        <fire><direction>-26</direction><speed>2.4</speed><bullet label="dart"/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire>
              <direction type="sequence">13</direction>
              <speed>2.4</speed>
              <bullet label="dart"/>
            </fire>
          </action>
        </repeat>
        <wait>28</wait>
      </action>
    </repeat>
  </action>
</bulletml>
